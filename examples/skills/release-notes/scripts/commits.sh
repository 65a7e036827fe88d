#!/bin/sh
set -eu
tag=$(git describe --tags --abbrev=0)
git log --no-merges --format='%h %s' "$tag..HEAD"
