//! The attributes `#[apply(request)]` and `#[apply(answer)]`, which make a struct a JSON object.
//!
//! Members are in camel case, doc comments become the OpenAPI descriptions, and an answer leaves out what is `None`.
//! A struct that answers repeat with its defaults filled in is declared once, as a request, and named `...Json`.

/// Joins the lines of a doc comment.
macro_rules! about {
    ($($line:literal)*) => { if cfg!(feature = "server") { concat!($($line, "\n"),*) } else { "" } };
}

/// An object of answers. `#[always(...)]` names optional members that are never left out.
macro_rules! answer {
    (
        $(#[doc = $about:literal])+
        $(#[derive($($derived:ident),+)])?
        $(#[always($($always:ident),+)])?
        pub struct $name:ident { $($members:tt)* }
    ) => {
        $crate::api::json::declare_object! {
            about: [$($about)+], attributes: [$(#[derive($($derived),+)])?], is_tile: false, ignored: [], always: [$($($always)+)?],
            $name { $($members)* }
        }
    };
}

/// An object of requests, which refuses unknown members. `#[ignored(...)]` names members that only answers have.
///
/// On a struct with one unnamed field, it gives that field's type a name in the OpenAPI document.
macro_rules! request {
    (#[doc = $about:literal] pub struct $name:ident(pub $type:ty);) => {
        #[doc = $about]
        #[derive(Clone, Debug, serde::Deserialize, serde::Serialize)]
        #[serde(transparent)]
        pub struct $name(pub $type);

        impl $crate::api::json::Json for $name {
            const SHAPE: &'static $crate::api::json::Shape = &$crate::api::json::Shape {
                name: Some(stringify!($name)),
                about: $crate::api::json::about!($about),
                ..*<$type as $crate::api::json::Json>::SHAPE
            };
        }
    };
    (
        $(#[doc = $about:literal])+
        $(#[derive($($derived:ident),+)])?
        $(#[validate $checks:tt])*
        $(#[ignored($($ignored:ident),+)])?
        $(#[always($($always:ident),+)])?
        $(#[is_tile = $is_tile:literal])?
        pub struct $name:ident {
            $($(#[$($attribute:tt)+])* $visibility:vis $field:ident: $type:ident $(<$inner:ty>)?,)+
        }
    ) => {
        $crate::api::json::declare_object! {
            about: [$($about)+],
            attributes: [$(#[derive($($derived),+)])? $(#[validate $checks])*],
            is_tile: false $(| $is_tile)?,
            ignored: [$($($ignored)+)?],
            always: [$($($always)+)?],
            $name { $($(#[$($attribute)+])* $visibility $field: $type $(<$inner>)?,)+ }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                #[derive(serde::Deserialize)]
                #[serde(rename_all = "camelCase", deny_unknown_fields)]
                struct Members {
                    $($field: $type $(<$inner>)?,)+
                    $($(#[expect(dead_code)] $ignored: Option<serde::de::IgnoredAny>,)+)?
                }
                let json = $crate::api::json::object::AsObject::<D, { false $(| $is_tile)? }>(json);
                Members::deserialize(json).map(|members| Self { $($field: members.$field),+ })
            }
        }
    };
}

/// What the two have in common: the struct, how it is written, and its shape.
///
/// A type is matched in two parts, since validator does not see an `Option` inside a `ty` fragment.
macro_rules! declare_object {
    (
        about: [$($about:literal)+],
        attributes: [$($attributes:tt)*],
        is_tile: $is_tile:expr,
        ignored: [$($ignored:ident)*],
        always: [$($always:ident)*],
        $name:ident {$(
            $(#[doc = $about_field:literal])+
            $(#[validate $checks:tt])?
            $(#[serde($flatten:ident)])?
            $visibility:vis $field:ident: $type:ident $(<$inner:ty>)?,
        )+}
    ) => {
        $(#[doc = $about])+
        #[derive(Clone, Debug, serde::Serialize)]
        #[serde(rename_all = "camelCase")]
        $($attributes)*
        pub struct $name {$(
            $(#[doc = $about_field])+
            $(#[validate $checks])?
            #[serde(skip_serializing_if = "crate::api::json::Json::is_absent" $(, $flatten)?)]
            $visibility $field: $type $(<$inner>)?,
        )+}

        impl $crate::api::json::Json for $name {
            const SHAPE: &'static $crate::api::json::Shape = {
                use $crate::api::json::{Form, Json, Member, Object, Shape, about};
                const OBJECT: Object = Object {
                    is_tile: $is_tile,
                    members: &[$(Member {
                        field: stringify!($field),
                        about: about!($($about_field)+),
                        shape: <$type $(<$inner>)? as Json>::SHAPE,
                        is_optional: <$type $(<$inner>)? as Json>::IS_OPTIONAL,
                        is_flattened: !stringify!($($flatten)?).is_empty(),
                    }),+],
                    ignored: &[$(stringify!($ignored)),*],
                    always: &[$(stringify!($always)),*],
                };
                &Shape { name: Some(stringify!($name)), about: about!($($about)+), ..Shape::unnamed(Form::Object(OBJECT)) }
            };
        }
    };
}

pub(crate) use {about, answer, declare_object, request};
