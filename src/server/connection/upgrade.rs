//! Declines an offer to switch protocols, which Java's `HttpClient` and `curl --http2` make on every request.
//!
//! actix closes a connection after any request with `Connection: Upgrade`, and no handler can prevent it.
//! So that word is blanked before actix reads it.

const HEADER: &[u8] = b"connection:";

/// Takes `upgrade` out of the `Connection` header of the head with which `bytes` begin.
pub fn decline(bytes: &mut [u8]) {
    for line in bytes.split_mut(|byte| *byte == b'\n').take_while(|line| !matches!(line, [] | [b'\r'])) {
        if let Some((name, options)) = line.split_at_mut_checked(HEADER.len())
            && name.eq_ignore_ascii_case(HEADER)
        {
            let options = options.split_mut(|byte| b", \t\r".contains(byte));
            options.filter(|option| option.eq_ignore_ascii_case(b"upgrade")).for_each(|option| option.fill(b' '));
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_that_word_of_that_header_is_blanked() {
        let request = |word| {
            format!("POST /upgrade HTTP/1.1\r\nUpgrade: h2c\r\nConnection: {word}, close\r\n\r\nConnection: upgrade")
        };
        let mut bytes = request("Upgrade").into_bytes();
        super::decline(&mut bytes);
        assert_eq!(bytes, request("       ").into_bytes());
    }
}
