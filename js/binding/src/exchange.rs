//! Answers a request as the server would, with the same checks in the same order.

use boneyard::api::transport::{self, MAX_BODY_BYTES};
use boneyard::api::{Failure, OPERATIONS, Problem, RandomBits, Reply, operation_at};
use boneyard_engine::Allowance;

/// `head` is a JSON list of the method, the path, the `Content-Type`, the `Content-Encoding`, and 16 random bytes or
/// `null`.
pub fn respond(head: &[u8], body: &[u8]) -> Vec<u8> {
    let (status, media_type, body) = match answer(head, body) {
        Ok(reply) => (200, reply.media_type, reply.body),
        Err(problem) => (problem.status, Problem::MEDIA_TYPE, serde_json::to_vec(&problem).unwrap_or_default()),
    };
    [format!("{status} {media_type}\n").into_bytes(), body].concat()
}

fn answer(head: &[u8], body: &[u8]) -> Result<Reply, Problem> {
    let (method, path, content_type, encoding, bits): (String, String, String, String, Option<RandomBits>) =
        serde_json::from_slice(head).map_err(|_| transport::bug())?;
    let routes = OPERATIONS.iter().map(|operation| operation.path);
    let operation = operation_at(&path)
        .ok_or_else(|| transport::not_found(&path, routes, "the package has only the POST routes under /v1/"))?;
    if method != "POST" {
        return Err(transport::wrong_method(&path, &method, "POST"));
    }
    transport::check_encoding(&encoding)?;
    transport::check_type(&content_type)?;
    if body.len() > MAX_BODY_BYTES {
        return Err(transport::too_large());
    }
    operation.answer_with(&transport::text(body)?, bits, &mut Allowance::unlimited()).map_err(|failure| match failure {
        Failure::Refused(problem) => problem,
        Failure::Exhausted => transport::bug(),
    })
}
