FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/boneyard /usr/local/bin/boneyard
USER 65532:65532
ENV BONEYARD_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["boneyard", "health"]
ENTRYPOINT ["boneyard"]
