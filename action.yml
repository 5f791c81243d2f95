name: footfall
description: Installs footfall, and checks that your character still moves as its goldens say.

inputs:
  folder:
    description: The folder that holds scenarios/ and replays/.
    default: .
  arguments:
    description: More arguments for `footfall check`, with spaces between them, such as `--tag combo`.
    default: ""
  report:
    description: The name of the artifact that gets the HTML page and the JUnit file if the check fails.
    default: footfall
  package:
    description: A footfall .tar.gz or .zip to install. By default, that of the release that `uses` names.
    default: ""

runs:
  using: composite
  steps:
    - name: Install footfall
      shell: bash
      env:
        PACKAGE: ${{ inputs.package }}
        REPOSITORY: ${{ github.action_repository }}
        RELEASE: ${{ github.action_ref }}
        GH_TOKEN: ${{ github.token }}
      run: |
        folder=$(mktemp -d "$RUNNER_TEMP/footfall.XXXXXX")
        if [[ -z $PACKAGE ]]; then
          PACKAGE=$folder/package
          gh release download "$RELEASE" --repo "$REPOSITORY" --pattern "footfall-*-$RUNNER_OS-*" --output "$PACKAGE"
        fi
        if [[ $RUNNER_OS == Windows ]]; then unzip -q "$PACKAGE" -d "$folder"; else tar -xf "$PACKAGE" -C "$folder"; fi
        programs=$(echo "$folder"/footfall-*/bin)
        if [[ $RUNNER_OS == Windows ]]; then programs=$(cygpath --windows "$programs"); fi
        echo "$programs" >>"$GITHUB_PATH"
    - name: Check the scenarios
      shell: bash
      env:
        FOLDER: ${{ inputs.folder }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        read -ra arguments <<<"$ARGUMENTS"
        reports=$RUNNER_TEMP/footfall-reports
        footfall -C "$FOLDER" check --markdown "$GITHUB_STEP_SUMMARY" --html "$reports/report.html" \
          --junit "$reports/report.xml" "${arguments[@]}"
    - if: failure()
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.report }}
        path: ${{ runner.temp }}/footfall-reports
