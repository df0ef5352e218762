"""An installed binary needs nothing from the checkout, or from where it was built."""

import shutil
import subprocess
import tarfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from harness import ROOT, serving

PAGES = {
    "/": b"Boneyard playground",
    "/playground/main.js": b"showView",
    "/swagger-ui/": b"swagger-ui-bundle.js",
    "/swagger-ui/swagger-ui-bundle.js": b"SwaggerUIBundle",
    "/openapi.json": b"/v1/place",
}


def test_the_packaged_crate_and_the_git_repository_both_install(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("CARGO_PROFILE_RELEASE_LTO", "off")
    build = tmp_path / "build"
    target = ["--locked", "--quiet", "--target-dir", str(build / "target")]
    # The checkout's compiled dependencies serve here too, but for the one that embeds files from where it was built.
    shutil.copytree(ROOT / "target/release", build / "target/release")
    subprocess.check_call(
        ["cargo", "clean", "--release", "-p", "utoipa-swagger-ui", "-p", "boneyard", *target], cwd=ROOT
    )
    # Optimising takes minutes, and does not change which files a release build embeds.
    target += ["--config", "profile.release.package.boneyard.opt-level=0"]
    subprocess.check_call(["cargo", "package", "--no-verify", "--allow-dirty", *target], cwd=ROOT)
    (crate,) = (build / "target/package").glob("*.crate")
    with tarfile.open(crate) as archive:
        archive.extractall(build, filter="data")
    sources = {"crate": ["--path", str(build / crate.stem)], "git": ["--git", ROOT.as_uri(), "boneyard"]}
    for name, source in sources.items():
        subprocess.check_call(["cargo", "install", *source, "--root", tmp_path / name, *target], cwd=tmp_path)
    shutil.rmtree(build)

    for name in sources:
        with serving(binary=tmp_path / name / "bin/boneyard") as server:
            assert server.ask("train", {"hand": [{"left": 1, "right": 2}]})["length"] == 1
            for path, text in PAGES.items():
                with urlopen(server.url + path) as page:
                    assert text in page.read(), (name, path)


def test_the_dockerfile_builds_dependencies_from_the_manifest_alone(tmp_path: Path) -> None:
    """Runs the first stage's steps on a folder, with `cargo tree` in place of each build."""
    stage = (ROOT / "Dockerfile").read_text().replace("\\\n", "").split("\nFROM")[0]
    steps = [line.split(" ", 1) for line in stage.splitlines() if line.startswith(("COPY", "RUN"))]
    assert [kind for kind, _ in steps] == ["COPY", "RUN", "COPY", "RUN"]
    for name in steps[0][1].split()[:-1]:
        shutil.copy(ROOT / name, tmp_path)
    tree = "cargo tree --edges no-dev --quiet"
    cached = subprocess.check_output(steps[1][1].replace("cargo build --release", tree), shell=True, cwd=tmp_path)
    assert cached.splitlines()[1:] == subprocess.check_output(tree.split(), cwd=ROOT).splitlines()[1:]
