#include "lib/kube/model/image.hpp"

#include "tests/unit/support/catch.hpp"

TEST_CASE("an image without a registry is on Docker Hub") {
  using kube::Image;
  CHECK(Image::parse("postgres") == Image{"docker.io", "library/postgres"});
  CHECK(Image::parse("postgres:15.2") == Image{"docker.io", "library/postgres", "15.2"});
  CHECK(Image::parse("bitnami/etcd:3.5") == Image{"docker.io", "bitnami/etcd", "3.5"});
  CHECK(Image::parse("docker.io/postgres") == Image::parse("postgres"));
  CHECK(Image::parse("index.docker.io/library/postgres") == Image::parse("postgres"));
}

TEST_CASE("the first part of an image's name is a registry if it could not be a user's name") {
  using kube::Image;
  CHECK(Image::parse("a.test/app") == Image{"a.test", "app"});
  CHECK(Image::parse("mirror:5000/team/app:1") == Image{"mirror:5000", "team/app", "1"});
  CHECK(Image::parse("localhost/app") == Image{"localhost", "app"});
  CHECK(Image::parse("Mirror/app") == Image{"Mirror", "app"});
  CHECK(Image::parse("[::1]:5000/app") == Image{"[::1]:5000", "app"});
  CHECK(Image::parse("localhost:5000") == Image{"docker.io", "library/localhost", "5000"});
}

TEST_CASE("an image may have a tag, a digest or both") {
  using kube::Image;
  CHECK(Image::parse("a.test/app@sha256:00") == Image{"a.test", "app", "", "sha256:00"});
  CHECK(Image::parse("a.test:1/app:2@sha256:00") == Image{"a.test:1", "app", "2", "sha256:00"});
}

TEST_CASE("an image's short name is the last part of its repository") {
  CHECK(kube::Image::parse("a.test/mirror/bitnami/etcd:3.5").short_name() == "etcd");
  CHECK(kube::Image::parse("a.test/etcd").short_name() == "etcd");
}
