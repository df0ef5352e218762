//! What a part of a request or an answer looks like. The OpenAPI document is made from this, and a request that
//! cannot be read is explained by holding it against this.

/// A type that stands in requests or answers.
pub trait Json {
    const SHAPE: &'static Shape;
    /// Whether a member of this type may be left out.
    const IS_OPTIONAL: bool = false;

    /// Whether an answer leaves it out.
    fn is_absent(&self) -> bool {
        false
    }
}

#[derive(Debug)]
pub struct Shape {
    /// Its name in the OpenAPI document, if it has one.
    pub name: Option<&'static str>,
    /// Its doc comment. That is empty in a build without the server.
    pub about: &'static str,
    pub form: Form,
    /// Whether a value of another form is ignored, and not refused.
    pub is_lenient: bool,
    /// Any limit that `form` cannot state. It takes the JSON of a value, and its type calls it too when it is read.
    pub(crate) check: fn(&str) -> Result<(), Flaw>,
}

/// What is wrong with a value itself.
#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Flaw {
    /// Whether it is of the wrong type, and not only out of range.
    pub is_of_type: bool,
    pub detail: String,
}

impl Flaw {
    pub fn of_range(detail: String) -> Result<(), Self> {
        Err(Self { is_of_type: false, detail })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    Anything,
    Flag,
    Text,
    Whole(Bounds),
    Real(Bounds),
    /// A whole number, or a string of so many characters.
    WholeOrText {
        whole: Bounds,
        fewest: usize,
        most: usize,
    },
    Words {
        words: &'static [&'static str],
        /// What a form calls each, if they are chosen in one.
        titles: &'static [&'static str],
        /// Whether a later release may answer others.
        may_grow: bool,
    },
    List {
        item: &'static Shape,
        most: usize,
        /// Whether `null` is read as an empty list. The OpenAPI type stays a list, so typed clients need no null check.
        takes_null: bool,
    },
    Object(Object),
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Option<f64>,
    pub exclusive_min: Option<f64>,
    pub max: Option<f64>,
    pub multiple_of: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Object {
    /// Whether a request may also give it as `[6, 3]`, `"6-3"` and the like.
    pub is_tile: bool,
    pub members: &'static [Member],
    /// The fields that only answers have. A request may carry them, so that an answer can be sent back.
    pub ignored: &'static [&'static str],
    /// The optional fields that an answer always has.
    pub always: &'static [&'static str],
}

#[derive(Debug)]
pub struct Member {
    /// Its name in Rust.
    pub field: &'static str,
    pub about: &'static str,
    pub shape: &'static Shape,
    pub is_optional: bool,
    /// Whether its own members stand in its place.
    pub is_flattened: bool,
}

impl Shape {
    pub const ANYTHING: Self = Self::unnamed(Form::Anything);

    pub const fn unnamed(form: Form) -> Self {
        Self { name: None, about: "", form, is_lenient: false, check: |_| Ok(()) }
    }

    /// The shape of the member of this name, if this is an object that a request may give one.
    pub fn member(&self, name: &str) -> Option<&'static Self> {
        self.fields().find(|(field, _)| camel_case(field).eq(name.chars())).map(|(_, shape)| shape)
    }

    /// The fields that a request may give it, if it is an object.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &'static Self)> + use<> {
        let (members, ignored) = match self.form {
            Form::Object(Object { members, ignored, .. }) => (members, ignored),
            _ => (&[][..], &[][..]),
        };
        let ignored = ignored.iter().map(|field| (*field, &Self::ANYTHING));
        members.iter().map(|member| (member.field, member.shape)).chain(ignored)
    }

    pub fn is_tile(&self) -> bool {
        matches!(self.form, Form::Object(Object { is_tile: true, .. }))
    }
}

impl Bounds {
    pub const NONE: Self = Self { min: None, exclusive_min: None, max: None, multiple_of: None };

    pub const fn between(min: f64, max: f64) -> Self {
        Self { min: Some(min), max: Some(max), ..Self::NONE }
    }
}

impl Member {
    pub fn name(&self) -> String {
        camel_case(self.field).collect()
    }
}

/// The name in JSON of a field.
pub fn camel_case(field: &str) -> impl Iterator<Item = char> {
    let mut letters = field.strip_prefix("r#").unwrap_or(field).chars();
    std::iter::from_fn(move || match letters.next()? {
        '_' => letters.next().map(|initial| initial.to_ascii_uppercase()),
        letter => Some(letter),
    })
}

impl<T: Json> Json for Option<T> {
    const SHAPE: &'static Shape = T::SHAPE;
    const IS_OPTIONAL: bool = true;

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Json> Json for Box<T> {
    const SHAPE: &'static Shape = T::SHAPE;
}

impl<T: Json> Json for Vec<T> {
    const SHAPE: &'static Shape = &Shape::unnamed(Form::List { item: T::SHAPE, most: usize::MAX, takes_null: false });
}

macro_rules! plain {
    ($form:expr => $($type:ty),+) => {
        $(impl Json for $type {
            const SHAPE: &'static Shape = &Shape::unnamed($form);
        })+
    };
}

plain!(Form::Flag => bool);
plain!(Form::Text => String);
plain!(Form::Real(Bounds::NONE) => f64);
plain!(Form::Whole(Bounds::NONE) => i32);
plain!(Form::Whole(Bounds { min: Some(0.0), ..Bounds::NONE }) => u8, u16, u32, usize);
