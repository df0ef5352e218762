//! Lists what the checks across members found, in a fixed order, each with its whole pointer.

use validator::{ValidationErrors, ValidationErrorsKind};

use crate::api::json::{ITSELF, camel_case};
use crate::api::violation::ViolationJson;

pub fn violations(errors: &ValidationErrors) -> Vec<ViolationJson> {
    let mut found = Vec::new();
    collect(errors, "", &mut found);
    found
}

fn collect(errors: &ValidationErrors, pointer: &str, found: &mut Vec<ViolationJson>) {
    let mut fields: Vec<_> = errors.errors().iter().collect();
    fields.sort_by_key(|(field, _)| *field);
    for (field, kind) in fields {
        let pointer = if field == ITSELF {
            pointer.to_owned()
        } else {
            format!("{pointer}/{}", String::from_iter(camel_case(field)))
        };
        match kind {
            ValidationErrorsKind::Field(errors) => {
                found.extend(errors.iter().filter_map(ViolationJson::carried_by).map(|own| own.inside(&pointer)));
            }
            ValidationErrorsKind::Struct(errors) => collect(errors, &pointer, found),
            ValidationErrorsKind::List(items) => {
                items.iter().for_each(|(index, errors)| collect(errors, &format!("{pointer}/{index}"), found));
            }
        }
    }
}
