"""Ways to give each command, in the notation of `blanks.py`. A player uses those that hold none of the GM's options.

Put `{secret}` wherever a word is hidden until the GM shows it, and `{private}` where it must never be shown.
"""

ROLLS_AND_FIGHTS = """
roll {who:able} [--using {cliche}] [--pump 1] [--tn 9] [--for {new}]
roll {who:able} --for {secret} --secret
roll <2d6+1|4d6kh3> [--tn 9]
contest {who:able} {other:able} [--using {cliche}] [--pump 1]
contest {who:able} "{new}: {secret} (2)" [--secret]
call {who:able} [{other:able}] --tn 9 [--secret]
attack {who:able} {other:able}
attack {who:able} {other:able} [--using {cliche}] [--pump 1] [--inappropriate]
attack {who:able} {other:able} [--contest <mental|physical>] [--foe-pump 1]
attack "{who:able} + {who:able}" {other:able}
attack {who:loner} <{group}|{team}|"{new} (2)">
attack {group} {other:loner} [--mob]
attack {who:fighter} {other:fighter} --aim <head|limb|weapon> [--shock 1]
use {who:able} {cliche} {if:fight} [--inappropriate]
next {if:fight}
pass {who:able} {if:fight}
sit-out {who:able} {if:fight}
fight {if:peace}
finish {if:foes}
end {if:fight}
team {who:able} {who:able} [--name {new}]
team-up {who:able} {other:able}
disband {team} [--free]
leave {who:teamed} [--free]
again
amend <--pump 1|--bonus 1|--for {new}>
undo [2]
redo
"""
SCENES_AND_PREP = """
scene {scene}
scene {if:staged}
prep {secret} [--text {private}]
prep {scene} --site <{site}|{new}|->
prep {scene} <--text {private}|--text {aloud}|--text {mixed}|--remove>
move {who:npc} --to {scene} [--also]
move {who:npc} <--everywhere|--off {if:staged}>
keep {who:walk_on}
person {person} <--known {mixed}|--known {inline}|--strike>
person {struck} --restore
bring-back {absentee}
sessions
thread {secret}
thread {inline} --public
thread <--done|--reopen|--remove> {thread}
thread --done {thread}
thread --edit {thread} <{inline}|--public|--private>
foes {scene} <{n}|--rating {n}>
move {who:npc} --out-of {scene}
prep {secret} --from-note {note}
load --text {adventure}
shelve "{secret}: {secret} ({n})"
shelve --remove {shelved}
picture <{who}|--scene {scene}|--note {note}|--shelved {shelved}> --kept {picture}
map --scene {mapped} <--show|--width {n}0 [--unit feet]|--show --width 90|--width 0>
map --scene {scene} --same-as {mapped} [--show]
map --down
book {book} <--rename {private}|--rename {private}|--remove>
take character {book} --at {place} --name {secret} --text "{secret} ({n})" [--scene {scene}] [--side ally]
take character {book} --at {place} --name {secret} --text "{secret} ({n})" --shelf
take scene {book} --at {place} --name {secret} --text {aloud}
take <aloud|handout> {book} --at {place} --text {secret} --scene {scene}
take table {book} --at {place} --name {secret} --text {secret}
take <map --scene {scene}|portrait --who {who}> {book} --at {place} --picture {picture}
take <character|scene> {book} --at {place} --dismiss
take-all {book} --found {findings}
reorder 1 <--scene {scene}|--note {note}|--shelved {shelved}|--table {table}>
draw <Complication|Passer-by|Twist> [--secret]
draw Passer-by --stage [--secret]
draw {table} --secret
draw {open_table}
ask {new} [--likely]
ask {secret} --secret
table {secret} --row {secret} --row {secret}
table {new} --row {inline} --row "1d4 geese" --public
table {table} --remove
note {secret} [--title {secret}] [--due "{time}"] [--scene {scene}]
note {mixed} [--title {inline}] <--public|--to {other:hero}>
note {mixed} --edit {note}
note {mixed} --on {who}
set {who} notes {mixed}
note {secret} --on {who:npc}
note --remove {note}
recap --text {mixed} --share
recap --text {mixed} --unshare
recap <--share|--draft --share|--unshare>
say {mixed} [--as {who}]
whisper <gm|{other}> <{secret}|{mixed}>
correct {mixed}
withdraw
hide {who} [--numbers]
hide <{site}|--effect {effect}|--note {note}|--entry {entry}>
reveal <{who:hidden}|{who} --numbers>
reveal <{site}|--effect {effect}|--note {note} [--to {other:hero}]|--entry {entry} [--in-full]>
offer {who} [--withdraw]
hero <{who:npc}|{who:hero} --off>
side {who:npc} <ally|bystander|foe> [--seems <ally|bystander|foe|unknown>]
side <{who:npc} hero|{who:hero} ally|{who:npc} --seems ally>
rule {rule} <on|off>
title {new}
"""
SHEETS = """
add "{new}: Soldier (3), Cook (2)"
add {hero}
add {foe} <--npc|--walk-on|--scene {scene}>
add "{secret} x2: {secret} (3), Rank 1" --secret
add "{new}: Witchcraft (4d8), Soldier (3), Armour 2, Age 58" {if:ironsides}
add {new} --side <ally|bystander|foe> [--description {secret}]
add {shelved} --scene {scene}
rename {who} {new}
approve {who}
copy {who} [--count 2]
remove {who:npc}
set {who:skilled} {cliche} <0|1|-1|"(3d8)"> [--note {private}]
set {who} <lucky-shots|purse> {n}
cliche {who} "{new} (2)"
cliche {who:versatile} {cliche} <--rename {new}|--remove|--primary>
give {who} {new} [--bonus 1] [--count 3]
give {who:bodied} <claymore|helmet|musket|musket>
wield {who:equipped} {gear}
stow {who:equipped} {gear}
gear {who:equipped} {gear} --rename Keepsake --bonus 1
drop {who:equipped} {gear}
hand {who:equipped} {gear} {other}
tools {who:skilled} {cliche} <ready|missing|essential>
counter {new} {n} [--max 4] [--on {who}]
counter {secret} {n} [--max 4] [--on {who}] --secret
set {who:rich} {counter} <+1|-1>
pay {who:rich} {other} 1 {counter}
heal <--all|{who}>
night [--keep-fight]
session <--end|--go-on|--title {new}|--title {private}|--date 2026-03-14>
played {scene} [--unmark]
advance {who:skilled} --using {cliche} [--allow]
improve {who:advancing}
improve {who:earner} <--raise|--new {new}>
wait "<{time}|{time}|{age}>" [--rest]
date "{n} May 2100"
effect <{who}|{site}> {new} {n} [--harmful] [--duration "{time}"] [--faith sorcery]
effect <{who}|{site}> {secret} {n} [--harmful] [--duration "{time}"] --secret
effect {who:skilled} {secret} 1 --modifies {cliche} [--harmful] --secret
lift {effect}
trigger {delayed}
learn {new} <affront --damage harmful|body --by 1|affront --summon 1> [--known-by {other}]
learn {secret} affront --damage harmful --secret
forget {spell}
cast {who:skilled} <Light|"Summon Familiar"|{spell} --on {other}>
spell book <Light|{spell}>
"""
IRONSIDES = """
shoot {who:shooter} {other:bodied} --range <5|20> [--braced] [--long-arm]
edge {who:fighter} {n} {if:fight}
hurt {who:bodied} <{n}|2d6> [--blow]
bleed {who:bodied}
bandage {who:bleeding}
complication {who:bodied} <{new}|--outcome trip|--outcome weapon>
reward {who:fighter} {other:bodied} <{new}|--outcome bonus|--outcome disarm|--outcome wound>
physical {who:fighter} {cliche} [--roll]
activity <rest|mild|strenuous> {who:bodied}
nurse {other:hurt} life [--by {who:able}]
pace {who:bodied} <life|{cliche}> <--times 2|--swap>
age {who:bodied} <44|70>
"""
FAITH = """
faith {who:skilled} {cliche} <religion|sorcery|witchcraft>
invoke {who:faithful} {new} --using {faith} RITE <--agent|--on {other}|--on {site}>
invoke {who:faithful} {secret} --using {faith} RITE <--agent|--on {other}> --secret
brew {who:witch} <{new}|{secret} --secret> --using {witchcraft} RITE --shelf-life "1 day"
drink {who:dosed} {potion}
supply {who:dosed} {potion} {other}
discard {who:dosed} {potion}
dispel {who:faithful} {wonder} --using {faith} RITE
calamity {who:sorcerer} --duration "{time}"
site <{new}|{secret} --secret> --faith <religion|witchcraft> [--trappings 3]
site {site} <--people 5|--remove>
enter {site} [{who}]
depart {who:sited}
depart {if:staged}
ingredient {who:faithful} {new} --using {faith} --uses 3
prepare {who:faithful} --using {faith} [--weeks 2]
buy {who:faithful} 1 --using {faith}
seek {who:faithful} {new} --using {faith}
relic {who:artificer} {new} --using {faith}
""".replace("RITE", '--spend <1|2> --trappings 3 --duration "1 hour"')
SPELLS = """
affront {who:skilled} NAMED <--summon 1|--protection 1|--detection 1|--strength 1 --time scene> [--affront 1]
affront {who:skilled} NAMED --on {other} --damage harmful [--delayed --time day] [--resist]
transmute {who:skilled} NAMED --pounds 5 --change similar-material
shapeshift {who:skilled} --name {new} --change form --into {new} [--secret]
body {who:skilled} NAMED --by <1|-1> [--on {other:skilled}]
mind {who:skilled} NAMED --by <1|-1> [--on {other:skilled}]
divine {who:skilled} NAMED --scope 1 --impact 1
weave {who:skilled} NAMED --nature guarding --scope 1 --impact 1 [--strength 1 --duration melee] [--on {other}]
""".replace("NAMED", "--name <{new}|{secret} --secret>")
WIZARD_VIOLENCE = """
hex {who:wizard} --on {other:able} [--name {new}] [--quick]
hex {who:wizard} --on {other:wizard} <--counter|--clash>
command {who:wizard} --on {other:spirit} [--quick]
melee {who:able} {other:able}
missile {who:able} {other:able}
missile {who:able} "{new} (2)"
malqu {who:wizard} [--quick]
banish {who:wizard} [--quick]
chant {who:wizard}
sigil {who:chanted} <lightning --on {other:able}|hail|earthquake|hurricane> [--for {new}]
wizard {who} {n}
ward {who:wizard} <{new}|{ward} --remove>
spirit {who:npc} --energy {n}
daimon {who:wizard} [--name {new}] [--earlier]
shadow {who:shadow} <--fire near|--connected off|--light on|--dark on>
injure {who:able} [--bonus 2]
"""
QUESTIONS = """
budget "{new}: Soldier (3)"
sheet --text "{new}: Soldier (3)"
help <attack|hide>
explain [pump]
adventure
odds roll {who:able} [--tn 9]
odds attack {who:able} {other:able}
odds mishap 3d6
odds shoot {who:shooter} {other:bodied} --range 5
spell faith {who:faithful} --using {faith} --spend 1 [--on {other}]
spell dispel {who:faithful} {wonder} --using {faith} --spend 1
spell transmute --pounds 5 --change similar-material [--caster {who:skilled}]
"""
"""Only those whose declaration does not say enough."""
RECIPES = [
    line
    for lines in (ROLLS_AND_FIGHTS, SCENES_AND_PREP, SHEETS, IRONSIDES, FAITH, SPELLS, WIZARD_VIOLENCE, QUESTIONS)
    for line in lines.splitlines()
    if line
]
OFTEN = {"attack": 14, "end": 4, "hide": 3} | dict.fromkeys(["undo", "wait", "invoke", "heal", "hex"], 2)
"""How many times more often than the rest these are given."""
FOLLOWS = {
    "amend": {"roll", "attack", "contest"},
    "again": {"roll", "attack", "contest", "draw", "again"},
    "redo": {"undo"},
    "correct": {"say", "whisper"},
    "withdraw": {"say", "whisper", "correct"},
}
"""These are given only straight after one of those."""
LEADS = {
    **dict.fromkeys(["amend", "again"], "roll"),
    **dict.fromkeys(["correct", "withdraw"], "say"),
    **dict.fromkeys(["use", "next", "pass", "sit-out", "finish", "end", "edge"], "attack"),
    "redo": "undo",
    "fight": "end",
}
"""What to give first, for an action that a `furnished` table is not ready for."""
