FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
# The dependencies get a layer of their own, which a change to the source leaves cached.
COPY Cargo.toml Cargo.lock ./
COPY engine/Cargo.toml engine/
COPY benches/Cargo.toml benches/
COPY js/binding/Cargo.toml js/binding/
RUN mkdir src engine/src js/binding/src && touch src/lib.rs engine/src/lib.rs js/binding/src/lib.rs \
    && echo 'fn main() {}' > src/main.rs && cargo build --release --locked
COPY . .
RUN touch src/lib.rs src/main.rs engine/src/lib.rs && cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/boneyard /usr/local/bin/boneyard
USER 65532:65532
ENV BONEYARD_HOST=0.0.0.0
EXPOSE 8080
# The check sees variables and no arguments, so choose another port with BONEYARD_PORT.
HEALTHCHECK --interval=10s --timeout=5s CMD ["boneyard", "health"]
ENTRYPOINT ["boneyard"]
