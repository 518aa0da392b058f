FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends ninja-build pkg-config libyaml-dev libjansson-dev \
    libelf-dev libdw-dev libzip-dev libzstd-dev libxxhash-dev libmd-dev libstb-dev libxml2-dev
COPY . $SRC/llkfuzz
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/llkfuzz
