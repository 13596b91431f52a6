// `RegExp.$1` to `$9` and `RegExp.lastMatch`, which Rhino has and boa lacks.
(function (RegExp) {
  var exec = RegExp.prototype.exec;
  var last = [];
  RegExp.prototype.exec = function (text) {
    var match = exec.call(this, text);
    if (match) last = match;
    return match;
  };
  ["lastMatch", "$1", "$2", "$3", "$4", "$5", "$6", "$7", "$8", "$9"].forEach(function (name, group) {
    Object.defineProperty(RegExp, name, { get: () => last[group] || "" });
  });
})(RegExp);
