FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
# The dependencies get a layer of their own, which a change to the source leaves cached.
COPY Cargo.toml Cargo.lock ./
RUN mkdir src && touch src/lib.rs && echo 'fn main() {}' > src/main.rs \
    && sed -i '/^\[\[bench\]\]/,$d' Cargo.toml && cargo build --release --locked
COPY . .
RUN touch src/lib.rs src/main.rs && cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/boneyard /usr/local/bin/boneyard
USER 65532:65532
ENV BONEYARD_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["boneyard", "health"]
ENTRYPOINT ["boneyard"]
