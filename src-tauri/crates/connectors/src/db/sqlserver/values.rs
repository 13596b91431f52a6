//! Values on their way to and from SQL Server.

use idmtest_engine::step::Failure;
use jiff::SignedDuration;
use jiff::civil::{Date, DateTime, date};
use serde_json::{Number, Value};
use tiberius::error::Error;
use tiberius::numeric::Numeric;
use tiberius::time::{DateTime2, Time};
use tiberius::{ColumnData, ColumnType};

use crate::db::{Cell, dates, not_one_value};

const MAX_DIGITS: usize = 38;
/// The library reads `money` as a float, which holds all four decimals up to here.
const MAX_EXACT_MONEY: f64 = 4e11;
const YEAR_1: Date = date(1, 1, 1);
const YEAR_1900: Date = date(1900, 1, 1);

/// Text stays text, which the server converts to the type that its place calls for.
pub(super) fn bind(index: usize, param: &Value) -> Result<ColumnData<'static>, Failure> {
    Ok(match param {
        Value::Null => ColumnData::String(None),
        Value::Bool(boolean) => ColumnData::Bit(Some(*boolean)),
        Value::Number(number) => match number.as_i64().map(|whole| (whole, i32::try_from(whole))) {
            Some((_, Ok(small))) => ColumnData::I32(Some(small)),
            Some((large, Err(_))) => ColumnData::I64(Some(large)),
            None => decimal(number)
                .map_or(ColumnData::F64(number.as_f64()), |exact| ColumnData::Numeric(Some(exact))),
        },
        Value::String(text) => ColumnData::String(Some(text.clone().into())),
        Value::Array(_) | Value::Object(_) => return Err(not_one_value(index, param)),
    })
}

fn decimal(number: &Number) -> Option<Numeric> {
    let text = if number.is_f64() { number.as_f64()?.to_string() } else { number.to_string() };
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let digits = Some(format!("{whole}{fraction}")).filter(|digits| digits.len() <= MAX_DIGITS)?;
    Some(Numeric::new_with_scale(digits.parse().ok()?, fraction.len() as u8))
}

pub(super) fn decode(kind: ColumnType, data: &ColumnData<'_>) -> Result<Cell, Error> {
    let whole = |number: i64| Cell::Number(number.to_string());
    let cell = match data {
        ColumnData::U8(number) => number.map(i64::from).map(whole),
        ColumnData::I16(number) => number.map(i64::from).map(whole),
        ColumnData::I32(number) => number.map(i64::from).map(whole),
        ColumnData::I64(number) => number.map(whole),
        ColumnData::F64(amount) if matches!(kind, ColumnType::Money | ColumnType::Money4) => {
            amount.map(money).transpose()?
        }
        ColumnData::F32(number) => number.map(|number| Cell::Number(format!("{number:?}"))),
        ColumnData::F64(number) => number.map(|number| Cell::Number(format!("{number:?}"))),
        ColumnData::Numeric(number) => number.map(|number| match number.scale() {
            0 => Cell::Number(number.value().to_string()),
            _ => Cell::Number(number.to_string()),
        }),
        ColumnData::Bit(boolean) => boolean.map(Cell::Boolean),
        ColumnData::String(text) => text.as_ref().map(|text| match kind {
            ColumnType::BigChar | ColumnType::NChar => Cell::Padded(text.to_string()),
            _ => Cell::Text(text.to_string()),
        }),
        ColumnData::Xml(xml) => xml.as_ref().map(|xml| Cell::Text(xml.to_string())),
        ColumnData::Guid(id) => id.map(|id| Cell::Uuid(id.to_string().to_uppercase())),
        ColumnData::Binary(bytes) => bytes.as_ref().map(|bytes| Cell::Binary(bytes.len())),
        ColumnData::Date(day) => {
            let midnight =
                day.map(|day| after(YEAR_1, day.days().into(), SignedDuration::ZERO)).transpose()?;
            midnight.map(|midnight| Cell::Text(midnight.date().to_string()))
        }
        ColumnData::Time(time) => {
            let moment = time.map(|time| after(YEAR_1, 0, since_midnight(time))).transpose()?;
            moment.map(|moment| Cell::Text(moment.time().to_string()))
        }
        ColumnData::SmallDateTime(moment) => moment
            .map(|at| {
                after(YEAR_1900, at.days().into(), SignedDuration::from_mins(at.seconds_fragments().into()))
            })
            .transpose()?
            .map(dates::moment),
        // It counts three-hundredths of a second, which the server shows as .003 and .007.
        ColumnData::DateTime(moment) => moment
            .map(|at| {
                let millis = (i64::from(at.seconds_fragments()) * 10 + 1) / 3;
                after(YEAR_1900, at.days().into(), SignedDuration::from_millis(millis))
            })
            .transpose()?
            .map(dates::moment),
        ColumnData::DateTime2(moment) => moment.map(civil).transpose()?.map(dates::moment),
        // It travels in UTC.
        ColumnData::DateTimeOffset(moment) => {
            moment.map(|moment| civil(moment.datetime2())).transpose()?.map(dates::instant)
        }
    };
    Ok(cell.unwrap_or(Cell::Null))
}

fn money(amount: f64) -> Result<Cell, Error> {
    let too_large = || Error::Conversion(format!("money beyond {MAX_EXACT_MONEY}").into());
    (amount.abs() < MAX_EXACT_MONEY).then(|| Cell::Number(format!("{amount:.4}"))).ok_or_else(too_large)
}

fn civil(moment: DateTime2) -> Result<DateTime, Error> {
    after(YEAR_1, moment.date().days().into(), since_midnight(moment.time()))
}

fn since_midnight(time: Time) -> SignedDuration {
    let nanos = time.increments().saturating_mul(10u64.pow(9u32.saturating_sub(time.scale().into())));
    SignedDuration::from_nanos(nanos.try_into().unwrap_or(i64::MAX))
}

fn after(start: Date, days: i64, time: SignedDuration) -> Result<DateTime, Error> {
    let moment = DateTime::from(start).checked_add(SignedDuration::from_hours(days * 24) + time);
    moment.map_err(|error| Error::Conversion(error.to_string().into()))
}
