// boa reads only the standard's own date formats, and gives NaN for what servers commonly send:
// microseconds, `+0100`, a space before the time. This rewrites those, and Rhino's `2024/01/02`,
// `1/2/2024` and `Jan 2, 2024`, into the standard form.
(function (Date, String, Reflect) {
  var strictParse = Date.parse;
  // Taken now, so that these matches never show in `RegExp.$1`.
  var exec = Function.prototype.call.bind(RegExp.prototype.exec);
  var two = (digits) => String(digits || 0).padStart(2, "0");
  var month = (name) => "jan feb mar apr may jun jul aug sep oct nov dec".split(" ").indexOf(name.toLowerCase()) + 1;

  function day(text) {
    var m;
    if ((m = exec(/^(\d{4})[-/](\d\d?)[-/](\d\d?)(.*)/, text))) return [m[1], m[2], m[3], m[4]];
    if ((m = exec(/^(\d\d?)\/(\d\d?)\/(\d{4})(.*)/, text))) return [m[3], m[1], m[2], m[4]];
    if ((m = exec(/^(?:\w+,? )?([a-z]{3})[a-z]* (\d\d?),? (\d{4})(.*)/i, text))) return [m[3], month(m[1]), m[2], m[4]];
    if ((m = exec(/^(?:\w+,? )?(\d\d?) ([a-z]{3})[a-z]* (\d{4})(.*)/i, text))) return [m[3], month(m[2]), m[1], m[4]];
  }

  function parse(value) {
    var text = String(value).trim();
    var strict = strictParse(text);
    var d = strict !== strict && day(text);
    var t = d && exec(/^(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:\.(\d+))?)?)? ?(Z|GMT|UTC)?(?:([+-]\d\d):?(\d\d)?)?$/, d[3]);
    if (!t) return strict;
    var time = `${two(t[1])}:${two(t[2])}:${two(t[3])}.${((t[4] || "") + "000").slice(0, 3)}`;
    var zone = t[6] ? `${t[6]}:${two(t[7])}` : t[5] ? "Z" : "";
    return strictParse(`${d[0]}-${two(d[1])}-${two(d[2])}T${time}${zone}`);
  }

  Date.parse = parse;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (_, args, target) =>
      Reflect.construct(Date, args.length === 1 && typeof args[0] === "string" ? [parse(args[0])] : args, target),
  });
})(Date, String, Reflect);
