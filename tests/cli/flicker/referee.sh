#!/usr/bin/env bash
# Compares `expect smooth` with an outside referee, as block.asm's drawing is moved across the beam.
#
#   referee.sh ZXKIT REFEREE
#
# `python3 REFEREE TAPE --sprite ART --count 1 --machine 48|128|pentagon --frames N` must print
# "N of M frames lack a whole sprite".
set -euo pipefail
zxkit=$(realpath "${1:?the zxkit program}")
referee=$(realpath "${2:?the referee}")
block=$(realpath "$(dirname "$0")/block.asm")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

for _ in {1..16}; do echo '########'; done >art.txt
printf 'tick at tick\ntest "smooth" { expect smooth; run 20 ticks }\n' >block.test

disagreements=0
for machine in 48 128 pentagon; do
  for method in ERASE_THEN_DRAW LINE_BY_LINE; do
    for delay in ${DELAYS:-1 900 1000 1060 1120 1150 1180 1280 1400 2400}; do
      printf '%s equ 1\nDELAY equ %s\n' "$method" "$delay" | cat - "$block" >block.asm
      "$zxkit" asm block.asm -o block.tap >/dev/null
      case $("$zxkit" test block.asm --machine "$machine" 2>&1 || true) in
        *'1 passed'*) ours=smooth ;;
        *'half drawn'*) ours=broken ;;
        *) echo "zxkit gave no verdict" >&2 && exit 2 ;;
      esac
      case $(python3 "$referee" block.tap --sprite art.txt --count 1 --machine "$machine" --frames 20 || true) in
        *'; 0 of 20 frames lack'*) theirs=smooth ;;
        *'frames lack'*) theirs=broken ;;
        *) echo "the referee gave no verdict" >&2 && exit 2 ;;
      esac
      echo "$machine $method $delay: $ours here, $theirs by the referee"
      [ "$ours" = "$theirs" ] || disagreements=$((disagreements + 1))
    done
  done
done
echo "$disagreements disagreements"
[ "$disagreements" = 0 ]
