#!/usr/bin/env bash
# Every scene and a map play themselves into pictures with no display, and mistakes get clear messages.
source "$(dirname "${BASH_SOURCE[0]}")/helpers.sh"
out=$scratch/out
small=(--width 800 --height 320)

for subject in platformer top-down crowd trace tweens rooms examples/quest/quest.tmx; do
    SDL_VIDEODRIVER=dummy "$footwork" play "$subject" --ticks 4 --screenshot "$scratch/shot.png" "${small[@]}" >"$out"
    expect "$out" 'tick 4: '
    [[ $(head -c 4 "$scratch/shot.png" | tail -c 3) == PNG ]]
    cksum <"$scratch/shot.png" >>"$scratch/sums"
done
[[ $(sort -u "$scratch/sums" | wc -l) == 7 ]]

for name in first second; do "$footwork" play --ticks 20 --gif "$scratch/$name.gif" "${small[@]}" >"$out"; done
[[ $(head -c 6 "$scratch/first.gif") == GIF89a ]]
cmp "$scratch/first.gif" "$scratch/second.gif"

# refused PATTERN ARGUMENT...
refused() {
    local status=0
    "$footwork" play "${@:2}" >"$out" 2>&1 || status=$?
    echo "status $status" >>"$out"
    expect "$out" "$1"
    expect "$out" '^status 1$'
}
refused 'no display.*--screenshot'
SDL_VIDEODRIVER=dummy refused 'no display' --ticks 5
refused 'neither a file nor a scene' platfromer --screenshot "$scratch/shot.png"
refused 'needs --ticks' --gif "$scratch/any.gif"
refused 'cannot write .*absent' tweens --screenshot "$scratch/absent/shot.png" "${small[@]}"
printf 'type octile\nheight 1\nwidth 2\nmap\n@@\n' >"$scratch/full.map"
refused 'no free ground' "$scratch/full.map" --screenshot "$scratch/shot.png"
