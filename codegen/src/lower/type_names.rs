//! Keeps two different types from having one name, since generated types share a namespace.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{place::Place, schema::Form};
use crate::model::Shape;

#[derive(Debug, Default)]
pub struct TypeNames(BTreeMap<String, Claim>);

#[derive(Debug)]
struct Claim {
    shape: Shape,
    form: Form,
    place: Place,
}

impl TypeNames {
    /// Takes the name of each type within `root`.
    pub fn claim(&mut self, root: &Shape, form: Form, place: &Place) -> Result<()> {
        for shape in root.descendants() {
            let Some(name) = &shape.name else { continue };
            if let Some(earlier) = self.0.get(name) {
                let is_same_type = shape.shared
                    && earlier.shape.shared
                    && earlier.shape.kind == shape.kind
                    && earlier.form == form;
                let other = &earlier.place;
                place.ensure(
                    is_same_type,
                    format_args!("duplicate name: `{name}` is also a different type in {other}"),
                )?;
            }
            let claim = Claim {
                shape: shape.clone(),
                form,
                place: place.clone(),
            };
            self.0.insert(name.clone(), claim);
        }
        Ok(())
    }
}
