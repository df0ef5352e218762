//! The OpenAPI document is current, complete and true.

use serde_json::{Value, json};

use crate::harness::{ROUTES, Server, assert_current, boneyard, project_file, tile};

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
        let file = project_file(&format!("src/api/examples/{}.json", operation["operationId"].as_str().unwrap()));
        let samples: Value = serde_json::from_str(&file).unwrap();
        for (kind, status) in [("answered", 200), ("refused", 422)] {
            assert_ne!(samples[kind], json!([]), "{route}");
            for sample in samples[kind].as_array().unwrap() {
                let (name, answer) = (&sample["name"], server.post(route, &sample["request"]));
                let body =
                    if answer.header("content-type").contains("svg") { json!(answer.text) } else { answer.json() };
                assert_eq!(answer.status, status, "{route}, {name}: {body}");
                assert_eq!(body["valid"] == false, name == "An illegal move", "{route}, {name}: {body}");
                assert_eq!(example_named(&operation["responses"][status.to_string()]["content"], name), &body);
                if status == 200 {
                    assert_eq!(example_named(&operation["requestBody"]["content"], name), &sample["request"]);
                }
            }
        }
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

/// Each place in `request`, with its schema.
fn places<'a>(
    spec: &'a Value,
    schema: &'a Value,
    request: &Value,
    pointer: String,
    found: &mut Vec<(String, &'a Value)>,
) {
    let schema = schema["oneOf"].get(0).unwrap_or(schema);
    let schema = schema["$ref"].as_str().map_or(schema, |path| spec.pointer(&path[1..]).unwrap());
    for (name, value) in members(request) {
        places(spec, &schema["properties"][name], value, format!("{pointer}/{name}"), found);
    }
    if let Some(item) = request.get(0) {
        places(spec, &schema["items"], item, format!("{pointer}/0"), found);
    }
    found.push((pointer, schema));
}

/// utoipa takes only literals for limits, so this is what ties them to the constants that the server uses.
#[test]
fn the_server_draws_each_limit_where_the_document_does() {
    let server = Server::start();
    let spec = server.get("/openapi.json").json();
    let rect = json!({"x": 0, "y": 0, "width": 1, "height": 1});
    let board = json!({"width": 100, "height": 100, "tileWidth": 9, "tileLength": 18, "gap": 1, "keepOut": [rect]});
    let size = json!({"width": 9, "length": 18, "gap": 1});
    let game = json!({"board": board, "rules": {"maxPip": 6}, "tileSize": size, "plays": [tile(6, 6)]});
    let play = json!({"game": game, "tile": tile(6, 3), "hand": [tile(6, 3)]});
    let train = json!({"hand": [tile(6, 3)], "start": 6, "doubleBlankPips": 0});
    let mut probed = 0;
    for (route, request) in [
        ("validate", &play),
        ("place", &play),
        ("moves", &json!({"game": {}, "hand": [tile(1, 1)]})),
        ("train", &train),
    ] {
        let mut found = Vec::new();
        let schema =
            &spec["paths"][format!("/v1/{route}")]["post"]["requestBody"]["content"]["application/json"]["schema"];
        places(&spec, schema, request, String::new(), &mut found);
        for (pointer, schema) in found {
            // Limits that members set for each other speak of "times"; those are not in the schemas.
            let is_refused = |value: Value| {
                let mut request = request.clone();
                *request.pointer_mut(&pointer).unwrap() = value;
                let errors = server.post(route, request).json()["errors"].take();
                errors[0]["code"] == "out_of_range"
                    && errors[0]["pointer"] == pointer
                    && !errors.to_string().contains("times")
            };
            let step = if schema["type"].to_string().contains("integer") { 1.0 } else { 0.001 };
            let list = |length: f64| json!(vec![request.pointer(&pointer).unwrap()[0].clone(); length as usize]);
            for (keyword, limit) in
                members(schema).filter_map(|(keyword, limit)| Some((keyword.as_str(), limit.as_f64()?)))
            {
                let (inside, outside) = match keyword {
                    "minimum" => (json!(limit), json!(limit - step)),
                    "exclusiveMinimum" => (json!(limit + step), json!(limit)),
                    "maximum" => (json!(limit), json!(limit + step)),
                    "maxItems" => (list(limit), list(limit + 1.0)),
                    other => panic!("no probe for {other}"),
                };
                assert!(!is_refused(inside) && is_refused(outside), "{keyword} of {pointer} in {route}");
                probed += 1;
            }
        }
    }
    assert!(probed > 50, "{probed}");
}
