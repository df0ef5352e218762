//! The OpenAPI document is current, complete and true.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{ROUTES, Server, assert_current, boneyard, project_file};

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

#[test]
fn the_committed_document_is_the_one_printed_and_served() {
    let printed = String::from_utf8(boneyard().arg("openapi").output().unwrap().stdout).unwrap();
    assert_current("openapi/openapi.json", &printed);
    assert!(Server::start().get("/openapi.json").text == printed);
}

#[test]
fn every_operation_schema_and_member_is_described() {
    let spec = Server::start().get("/openapi.json").json();
    let operations = members(&spec["paths"]).flat_map(|(_, methods)| members(methods));
    let schemas = || members(&spec["components"]["schemas"]);
    let all: Vec<_> =
        operations.chain(schemas()).chain(schemas().flat_map(|(_, schema)| members(&schema["properties"]))).collect();
    assert!(all.len() > 150);
    for (name, item) in all {
        assert!(item["description"].as_str().is_some_and(|text| !text.is_empty()), "{name}: {item}");
    }
}

/// Generated clients and Swagger UI show each description alone, or in another order.
#[test]
fn no_description_leans_on_its_neighbour() {
    let document = project_file("openapi/openapi.json");
    for opening in ["Likewise", "The same as", "That ", "As above", "Ditto"] {
        assert!(!document.contains(&format!(r#""description": "{opening}"#)), "{opening}");
    }
}

#[test]
fn every_operation_takes_a_request_id() {
    let spec = Server::start().get("/openapi.json").json();
    for (_, operation) in members(&spec["paths"]).flat_map(|(_, methods)| members(methods)) {
        let parameter = &operation["parameters"][0];
        assert_eq!((&parameter["name"], &parameter["in"]), (&json!("X-Request-Id"), &json!("header")));
    }
}

fn example_named<'a>(content: &'a Value, name: &Value) -> &'a Value {
    let mut examples = members(content).flat_map(|(_, body)| members(&body["examples"]));
    &examples.find(|(_, example)| example["summary"] == *name).unwrap_or_else(|| panic!("no example {name}")).1["value"]
}

#[test]
fn every_example_answer_is_what_its_request_gets() {
    let server = Server::start();
    let spec = server.get("/openapi.json").json();
    for route in ROUTES {
        let operation = &spec["paths"][format!("/v1/{route}")]["post"];
        let file = project_file(&format!("src/openapi/examples/{}.json", operation["operationId"].as_str().unwrap()));
        let samples: Value = serde_json::from_str(&file).unwrap();
        for (kind, status) in [("answered", 200), ("refused", 422)] {
            assert_ne!(samples[kind], json!([]), "{route}");
            for sample in samples[kind].as_array().unwrap() {
                let (name, mut request) = (&sample["name"], sample["request"].clone());
                let shown = example_named(&operation["responses"][status.to_string()]["content"], name);
                if route == "match/deal" {
                    request["seed"] = shown["secret"]["seed"].clone();
                }
                let answer = server.post(route, &request);
                let body =
                    if answer.header("content-type").contains("svg") { json!(answer.text) } else { answer.json() };
                assert_eq!(answer.status, status, "{route}, {name}: {body}");
                assert_eq!(body["valid"] == false, name == "An illegal move", "{route}, {name}: {body}");
                assert_eq!(shown, &body);
                if status == 200 {
                    assert_eq!(example_named(&operation["requestBody"]["content"], name), &sample["request"]);
                }
            }
        }
    }
}

#[test]
fn the_examples_of_rare_positions_show_what_their_names_say() {
    let spec = Server::start().get("/openapi.json").json();
    for (route, name, pointer, shown) in [
        ("match/act", "A play that blocks the round", "/match/result/reason", json!("blocked")),
        ("match/act", "Going out with a capicua", "/events/3/reason", json!("capicua")),
        ("place", "A chain that turns at the wall", "/placed/pose/orientation", json!("landscape")),
        ("place", "A tile for which the table zooms out", "/moved/0", json!(0)),
        ("train", "A dealt hand with a train of 14", "/length", json!(14)),
    ] {
        let answers = &spec["paths"][format!("/v1/{route}")]["post"]["responses"]["200"]["content"];
        assert_eq!(example_named(answers, &json!(name)).pointer(pointer), Some(&shown), "{name}");
    }
}

#[test]
fn the_examples_of_probes_and_general_errors_are_real() {
    let server = Server::start();
    let spec = server.get("/openapi.json").json();
    let example = |path: &str, method: &str, status: u16| {
        let content = &spec["paths"][path][method]["responses"][status.to_string()]["content"];
        members(content).next().unwrap().1["example"].clone()
    };
    assert_eq!(example("/healthz", "get", 200), server.get("/healthz").json());
    assert!(server.get("/metrics").text.contains(example("/metrics", "get", 200).as_str().unwrap()));
    assert_eq!(example("/v1/place", "post", 400), server.post("place", "{").json());
    let as_xml = server.send("POST", "/v1/place", &[("Content-Type", "application/xml")], b"");
    assert_eq!(example("/v1/place", "post", 415), as_xml.json());
}

fn resolved<'a>(spec: &'a Value, schema: &'a Value) -> &'a Value {
    let referred = schema["$ref"].as_str().map(|path| spec.pointer(&path[1..]).unwrap());
    referred.or(schema["oneOf"].get(0)).or(schema["anyOf"].get(0)).map_or(schema, |inner| resolved(spec, inner))
}

fn has_type(schema: &Value, wanted: &str) -> bool {
    schema["type"] == wanted || schema["type"][0] == wanted
}

/// A small value that `schema` allows.
fn least(spec: &Value, schema: &Value) -> Value {
    let schema = resolved(spec, schema);
    let required = schema["required"].as_array().into_iter().flatten().map(|name| name.as_str().unwrap());
    match &schema["enum"][0] {
        _ if has_type(schema, "object") => {
            required.map(|name| (name, least(spec, &schema["properties"][name]))).collect()
        }
        _ if has_type(schema, "array") => json!([]),
        Value::Null => json!(schema["minimum"].as_f64().unwrap_or(90.0)),
        word => word.clone(),
    }
}

/// For every limit at or below `schema`: its pointer, a value at the limit, and one just past it.
fn probes(spec: &Value, schema: &Value) -> Vec<(String, [Value; 2])> {
    let schema = resolved(spec, schema);
    let step = if has_type(schema, "integer") { 1.0 } else { 0.001 };
    let list = |length: f64| json!(vec![least(spec, &schema["items"]); length as usize]);
    let text = |length: f64| json!("a".repeat(length as usize));
    let own = members(schema).filter_map(|(keyword, limit)| {
        let limit = limit.as_f64()?;
        Some(match keyword.as_str() {
            "minimum" => [json!(limit), json!(limit - step)],
            "exclusiveMinimum" => [json!(limit + step), json!(limit)],
            "maximum" => [json!(limit), json!(limit + step)],
            "multipleOf" => [json!(limit), json!(limit / 2.0)],
            "minLength" => [text(limit), text(limit - 1.0)],
            "maxLength" => [text(limit), text(limit + 1.0)],
            "maxItems" => [list(limit), list(limit + 1.0)],
            other => panic!("no probe for {other}"),
        })
    });
    let mut found: Vec<_> = own.map(|values| (String::new(), values)).collect();
    for (name, member) in members(&schema["properties"]) {
        for (pointer, values) in probes(spec, member) {
            let within = |value| {
                let mut object = least(spec, schema);
                object[name] = value;
                object
            };
            found.push((format!("/{name}{pointer}"), values.map(within)));
        }
    }
    for (pointer, values) in schema.get("items").map(|item| probes(spec, item)).unwrap_or_default() {
        found.push((format!("/0{pointer}"), values.map(|value| json!([value]))));
    }
    found
}

/// This is what notices a member that was declared without `#[validate]`.
#[test]
fn the_server_draws_every_limit_where_the_document_does() {
    // The limits that members set for each other are not in the schemas, and their messages have these words.
    const RELATIVE: [&str; 4] = ["times", "this table", "one for each double", "of this log"];
    let server = Server::start();
    let spec = server.get("/openapi.json").json();
    for route in ROUTES {
        let body = &spec["paths"][format!("/v1/{route}")]["post"]["requestBody"]["content"]["application/json"];
        let probes = probes(&spec, &body["schema"]);
        assert!(probes.len() > 20, "{route}");
        for (pointer, requests) in probes {
            let is_refused = |request| {
                let answer = server.post(route, request);
                let error = if answer.status == 422 { answer.json()["errors"][0].take() } else { Value::Null };
                (&error["code"], &error["pointer"]) == (&json!("out_of_range"), &json!(pointer))
                    && !RELATIVE.iter().any(|words| error["detail"].to_string().contains(words))
            };
            let is_ignored = pointer.starts_with("/previous/");
            assert_eq!(requests.each_ref().map(is_refused), [false, !is_ignored], "{pointer} in {route}");
        }
    }
}

#[test]
fn every_operation_is_in_the_document_and_in_these_tests() {
    let spec = Server::start().get("/openapi.json").json();
    let documented = members(&spec["paths"]).filter(|(_, methods)| methods["post"].is_object());
    let documented: BTreeSet<_> = documented.map(|(path, _)| path.clone()).collect();
    assert_eq!(documented, boneyard::api::OPERATIONS.iter().map(|operation| operation.path.to_owned()).collect());
    assert_eq!(documented, ROUTES.iter().map(|route| format!("/v1/{route}")).collect());
}

#[test]
fn a_seed_has_the_limits_of_the_contract() {
    let spec = Server::start().get("/openapi.json").json();
    let seed = &spec["components"]["schemas"]["Seed"];
    assert_eq!((seed["minimum"].as_f64(), seed["maximum"].as_f64()), (Some(0.0), Some(9_007_199_254_740_991.0)));
}
