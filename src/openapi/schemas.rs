//! Turns the shapes of requests and answers into the schemas of the document.

use std::collections::BTreeMap;

use utoipa::openapi::schema::{AdditionalProperties, AnyOfBuilder, OneOfBuilder, SchemaType};
use utoipa::openapi::{ArrayBuilder, KnownFormat, ObjectBuilder, Ref, RefOr, Schema, SchemaFormat, Type};

use crate::api::{Bounds, Form, Member, Object, Shape, camel_case};

/// Which way a body goes. Only requests have limits, `null` and ignored members.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Request,
    Answer,
}

/// The types of requests whose place the type of an answer may take, so that a generated client can send that back as it is.
const ANSWERED_AS: [(&str, &str); 1] = [("ActionInput", "Action")];

/// The types whose schemas have another name, on which generated clients rely.
const RENAMED: [(&str, &str); 4] =
    [("Chair", "Side"), ("EngineSource", "Engine"), ("CheckOutcome", "Outcome"), ("TurningWord", "Turning")];

/// The named schemas that have been referred to.
#[derive(Default)]
pub struct Schemas(pub BTreeMap<String, RefOr<Schema>>);

impl Schemas {
    /// The schema of a body.
    pub fn of(&mut self, shape: &Shape, role: Role) -> RefOr<Schema> {
        self.place(shape, role, "", false)
    }

    /// The schema of one place in a body: a reference, if its shape has a name.
    fn place(&mut self, shape: &Shape, role: Role, about: &str, is_nullable: bool) -> RefOr<Schema> {
        let Some(name) = name(shape, role) else { return self.define(shape.form, role, about, is_nullable) };
        // A shape with one name for both roles is described as requests have it.
        if role == Role::Request || !self.0.contains_key(&name) {
            let schema = match shape.form {
                Form::Words { words, may_grow: true, .. } => growing(&name, words, shape.about),
                form => self.define(form, role, shape.about, false),
            };
            self.0.insert(name.clone(), schema);
        }
        let mut reference = Ref::from_schema_name(&name);
        if is_nullable {
            let null = ObjectBuilder::new().schema_type(Type::Null);
            return match ANSWERED_AS.iter().find(|(input, _)| *input == name) {
                Some((_, answered)) => {
                    let either = AnyOfBuilder::new().item(reference).item(Ref::from_schema_name(*answered));
                    Schema::AnyOf(either.item(null).description(prose(about)).build()).into()
                }
                None => OneOfBuilder::new().item(reference).item(null).description(prose(about)).into(),
            };
        }
        reference.description = prose(about).unwrap_or_default();
        reference.into()
    }

    fn define(&mut self, form: Form, role: Role, about: &str, is_nullable: bool) -> RefOr<Schema> {
        let or_null =
            |kind| if is_nullable { SchemaType::from_iter([kind, Type::Null]) } else { SchemaType::new(kind) };
        let of_type = |kind| ObjectBuilder::new().schema_type(or_null(kind));
        let number = |kind, format| of_type(kind).format(Some(SchemaFormat::KnownFormat(format)));
        let schema = match (form, role) {
            (Form::Anything, _) => ObjectBuilder::new().schema_type(SchemaType::AnyValue),
            (Form::Flag, _) => of_type(Type::Boolean),
            (Form::Text, _) => of_type(Type::String),
            (Form::Words { words, .. }, _) => of_type(Type::String).enum_values(Some(words.iter().copied())),
            (Form::Whole(bounds), Role::Request) => bounded(number(Type::Integer, KnownFormat::Int64), bounds),
            (Form::Whole(bounds), Role::Answer) => number(Type::Integer, KnownFormat::Int32).minimum(bounds.min),
            (Form::Real(bounds), Role::Request) => bounded(number(Type::Number, KnownFormat::Double), bounds),
            (Form::Real(_), Role::Answer) => number(Type::Number, KnownFormat::Double),
            (Form::WholeOrText { whole, fewest, most }, _) => bounded(ObjectBuilder::new(), whole)
                .schema_type(SchemaType::from_iter([Type::Integer, Type::String]))
                .min_length((fewest > 0).then_some(fewest))
                .max_length(Some(most)),
            (Form::Object(object), _) => self.object(object, role),
            (Form::List { item, most, .. }, _) => {
                let list = ArrayBuilder::new().schema_type(or_null(Type::Array)).items(self.of(item, role));
                return list.max_items((role == Role::Request).then_some(most)).description(prose(about)).into();
            }
        };
        schema.description(prose(about)).into()
    }

    fn object(&mut self, object: Object, role: Role) -> ObjectBuilder {
        let mut schema = ObjectBuilder::new();
        for member in members(object) {
            let is_nullable = member.is_optional && role == Role::Request;
            schema = schema.property(member.name(), self.place(member.shape, role, member.about, is_nullable));
            if !member.is_optional || (role == Role::Answer && object.always.contains(&member.field)) {
                schema = schema.required(member.name());
            }
        }
        if role == Role::Answer {
            return schema;
        }
        for field in object.ignored {
            let ignored = self.define(Form::Anything, role, "Ignored.", false);
            schema = schema.property(String::from_iter(camel_case(field)), ignored);
        }
        schema.additional_properties(Some(AdditionalProperties::FreeForm(false)))
    }
}

/// One of these `words`, or else any text. A generated client names the known ones after the title, and keeps any other.
fn growing(name: &str, words: &[&str], about: &str) -> RefOr<Schema> {
    let text = || ObjectBuilder::new().schema_type(Type::String);
    let known = text().title(Some(name)).enum_values(Some(words.iter().copied()));
    let about = prose(&format!("{about}\nA later release may add values, so allow for one that you do not know."));
    Schema::AnyOf(AnyOfBuilder::new().item(known).item(text()).description(about).build()).into()
}

/// Generated clients name their types after these, so they never change.
fn name(shape: &Shape, role: Role) -> Option<String> {
    let name = shape.name?;
    let name = RENAMED.iter().find(|(in_rust, _)| *in_rust == name).map_or(name, |(_, published)| published);
    match (name.strip_suffix("Json"), role) {
        (Some(noun), Role::Request) => Some(format!("{noun}Input")),
        (Some(noun), Role::Answer) => Some(noun.to_owned()),
        // The name of a number or a list stands for its limits, which answers do not have.
        (None, Role::Answer) if matches!(shape.form, Form::Whole(_) | Form::List { .. }) => None,
        (None, _) => Some(name.to_owned()),
    }
}

fn members(object: Object) -> Vec<&'static Member> {
    let spread = |member: &'static Member| match member.shape.form {
        Form::Object(inner) if member.is_flattened => members(inner),
        _ => vec![member],
    };
    object.members.iter().flat_map(spread).collect()
}

fn bounded(number: ObjectBuilder, Bounds { min, exclusive_min, max, multiple_of }: Bounds) -> ObjectBuilder {
    number.minimum(min).exclusive_minimum(exclusive_min).maximum(max).multiple_of(multiple_of)
}

/// A doc comment with each paragraph on one line.
fn prose(comment: &str) -> Option<String> {
    let paragraphs = comment.trim().split("\n\n").map(|lines| lines.split_whitespace().collect::<Vec<_>>().join(" "));
    Some(paragraphs.collect::<Vec<_>>().join("\n\n")).filter(|prose| !prose.is_empty())
}
