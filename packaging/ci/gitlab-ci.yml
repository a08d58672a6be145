# Include in .gitlab-ci.yml. The variable FAULTLINE_ARCHIVE is the address of Faultline's archive.
.faultline:
  image: python:3.12-bookworm # or another image with glibc 2.36 or later, curl and git
  before_script:
    - faultline=$(mktemp -d)
    - curl -fsSL "$FAULTLINE_ARCHIVE" | tar -xz --strip-components=1 -C "$faultline"
    - export PATH="$faultline/bin:$PATH"

faultline-collect:
  extends: .faultline
  parallel: 4
  script:
    - pip install -e . pytest # whatever your tests need
    - faultline-cli collect --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out reports
  artifacts:
    paths: [reports]
    reports:
      junit: reports/*.xml

faultline-locate:
  extends: .faultline
  needs: [faultline-collect]
  variables:
    GIT_DEPTH: 0 # Pinpoint searches the history
  script:
    - pip install -e . pytest # Pinpoint runs the tests
    - faultline-cli locate reports --pinpoint --save failure.faultline
    - test -e failure.faultline && from=failure.faultline || from=reports
    - faultline-cli locate "$from" --format html >faultline.html
  artifacts:
    expose_as: Suspects
    paths: [faultline.html, failure.faultline]
