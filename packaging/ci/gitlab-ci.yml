# Include in .gitlab-ci.yml. The variable FAULTLINE_DEB is the address of a .deb built on Debian 12.
.faultline:
  image: python:3.12-bookworm
  before_script:
    - curl -fsSL "$FAULTLINE_DEB" -o /tmp/faultline.deb && apt-get update && apt-get install -y /tmp/faultline.deb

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
