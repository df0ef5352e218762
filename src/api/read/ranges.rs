//! Turns validator's findings into violations, in a fixed order.

use validator::{ValidationError, ValidationErrors, ValidationErrorsKind};

use crate::api::json::{ITSELF, camel_case};
use crate::api::violation::{Violation, ViolationCode};
use crate::geometry::Figure;

pub fn violations(errors: &ValidationErrors) -> Vec<Violation> {
    let mut found = Vec::new();
    collect(errors, "", &mut found);
    found
}

fn collect(errors: &ValidationErrors, pointer: &str, found: &mut Vec<Violation>) {
    let mut fields: Vec<_> = errors.errors().iter().collect();
    fields.sort_by_key(|(field, _)| *field);
    for (field, kind) in fields {
        let pointer = if field == ITSELF {
            pointer.to_owned()
        } else {
            format!("{pointer}/{}", String::from_iter(camel_case(field)))
        };
        match kind {
            ValidationErrorsKind::Field(errors) => found.extend(errors.iter().map(|error| violation(error, &pointer))),
            ValidationErrorsKind::Struct(errors) => collect(errors, &pointer, found),
            ValidationErrorsKind::List(items) => {
                items.iter().for_each(|(index, errors)| collect(errors, &format!("{pointer}/{index}"), found));
            }
        }
    }
}

fn violation(error: &ValidationError, pointer: &str) -> Violation {
    if let Some(custom) = Violation::carried_by(error) {
        return Violation { pointer: format!("{pointer}{}", custom.pointer), ..custom };
    }
    let figure = |name: &str| error.params.get(name)?.as_f64().map(Figure);
    let bounds = [("min", "at least"), ("exclusive_min", "more than"), ("max", "at most")];
    let expected: Vec<_> =
        bounds.iter().filter_map(|(name, words)| Some(format!("{words} {}", figure(name)?))).collect();
    let got = error.params.get("value").map(|value| format!(", got {value}")).unwrap_or_default();
    Violation::new(ViolationCode::OutOfRange, pointer, format!("expected {}{got}", expected.join(" and ")))
}
