//! `date(offset, format)`.

use boa_engine::{Context, JsArgs, JsNativeError, JsResult, JsString, JsValue, NativeFunction, js_string};
use jiff::Timestamp;

use crate::errors::raise;

struct Zone(Option<String>);

/// Not among the built-ins, since an author may have a name `date` of their own.
pub fn register(zone: Option<&str>, context: &mut Context) -> JsResult<()> {
    context.insert_data(Zone(zone.map(str::to_owned)));
    context.register_global_builtin_callable(js_string!("date"), 2, NativeFunction::from_fn_ptr(date))
}

fn date(_: &JsValue, arguments: &[JsValue], context: &mut Context) -> JsResult<JsValue> {
    // An argument that is left out has a default, but one that is `undefined` is a slip.
    let mut text = |at: usize, default: &str| match at < arguments.len() {
        true => arguments.get_or_undefined(at).to_string(context).map(|text| text.to_std_string_lossy()),
        false => Ok(default.to_owned()),
    };
    let (offset, format) = (text(0, "")?, text(1, "iso")?);
    let zone = context.get_data::<Zone>().and_then(|zone| zone.0.clone());
    match idmtest_engine::date::date(Timestamp::now(), zone.as_deref(), &offset, &format) {
        Ok(text) => Ok(JsString::from(text).into()),
        Err(problem) => Err(raise(JsNativeError::range(), problem, context)),
    }
}
