#!/usr/bin/env bash
# Installs Montagu outside the checkout, from a `tarball` of the build or from the last commit by `git`, and does the
# README's main job with it, on whichever Node is first on the path. The tarball also runs the API guide's examples.
set -euo pipefail
source .ci/scratch.sh
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

case $1 in
  tarball) package=$scratch/$(npm pack --silent --ignore-scripts --pack-destination "$scratch") ;;
  # Given the address itself, a global install starts a second one into the same folder, and the two race.
  git) package=$scratch/$(npm pack --silent --prefer-offline --pack-destination "$scratch" "git+file://$PWD#$(git rev-parse HEAD)") ;;
esac
menu=$PWD/starters/sandwiches.jsonl

cd "$scratch"
echo "On Node $(node --version)"
npm install --global --prefix installed --prefer-offline --no-audit --no-fund --loglevel error "$package"
test -f installed/lib/node_modules/montagu/proto/montagu/v1/generation.proto
export PATH=$scratch/installed/bin:$PATH MONTAGU_DATA_DIR=$scratch/data

montagu serve --sample --port 0 > served.txt &
server=$!
until grep -q '^Ready at' served.txt; do
  kill -0 $server
  sleep 0.2
done
# The sample is random, and may hold no allergen.
grep -q 'kcal each' served.txt
node -e 'fetch(process.argv[1]).then((page) => page.text()).then(console.log)' "$(grep -o 'http://[^ ]*' served.txt)" > page.html
grep -q '<script' page.html

montagu import "$menu" -c deli --domain sandwich
montagu train -c deli
kill $server
wait $server
# With no server, the command runs the services itself.
montagu generate pastrami -c deli | tee sandwich.txt
grep -qw pastrami sandwich.txt
if [[ $1 == tarball ]]; then (cd "$OLDPWD" && npx tsx .ci/checks/api-guide.js "$scratch/installed/lib"); fi
