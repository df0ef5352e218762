//! A list in a request, whose checking stops once an answer could list no more faults.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::Deserialize;
use validator::{Validate, ValidationErrors, ValidationErrorsKind};

use super::ranges::ITEMS;
use crate::api::problem::MOST_ERRORS;

/// For a `Vec`, validator builds every error, at several microseconds each.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct List<T>(Vec<T>);

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Validate> Validate for List<T> {
    fn validate(&self) -> Result<(), ValidationErrors> {
        let (mut faulty, mut faults) = (BTreeMap::new(), 0);
        for (index, item) in self.iter().enumerate() {
            if let Err(errors) = item.validate() {
                faults += errors
                    .errors()
                    .values()
                    .map(|kind| if let ValidationErrorsKind::List(items) = kind { items.len() } else { 1 })
                    .sum::<usize>();
                faulty.insert(index, Box::new(errors));
            }
            if faults >= MOST_ERRORS {
                break;
            }
        }
        if faulty.is_empty() {
            return Ok(());
        }
        Err(ValidationErrors([(ITEMS.into(), ValidationErrorsKind::List(faulty))].into()))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    struct Faulty<'a>(&'a Cell<usize>);

    impl Validate for Faulty<'_> {
        fn validate(&self) -> Result<(), ValidationErrors> {
            self.0.update(|checked| checked + 1);
            let mut errors = ValidationErrors::new();
            errors.add("left", validator::ValidationError::new("range"));
            Err(errors)
        }
    }

    #[test]
    fn items_past_the_last_fault_that_is_listed_are_not_checked() {
        let checked = Cell::new(0);
        assert!(List((0..256).map(|_| Faulty(&checked)).collect()).validate().is_err());
        assert_eq!(checked.get(), MOST_ERRORS);
    }
}
