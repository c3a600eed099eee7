; The tunes. A byte is one sixteenth note, so a line is a bar. "s" makes a note sharp, and __
; lets the last note ring.

__ = 0
.macro name_note letter, semitone
  .repeat 5, octave
    .ident(.sprintf("%s%d", letter, octave + 2)) = 1 + octave * 12 + semitone
  .endrepeat
.endmacro
name_note "C", 0
name_note "D", 2
name_note "E", 4
name_note "F", 5
name_note "G", 7
name_note "Gs", 8
name_note "A", 9
name_note "B", 11

OCTAVE = 12
FIFTH  = 7

; Half a bar of bass on one chord.
.macro bounce root
  .byte root, __, root + OCTAVE, root, __, root, root + FIFTH, __
.endmacro

.macro bass_bars first, second, third, fourth
  .ifnblank first
    bounce first
    bounce first
    bass_bars second, third, fourth
  .endif
.endmacro

.macro song_entry name, tune, accompaniment, steps, frames_per_step, voice, repeats
  name = * - songs
  .addr tune, accompaniment
  .byte steps, frames_per_step, voice, repeats
.endmacro

.rodata

title_melody:
  .byte A4, __, __, E5, __, __, A5, __, G5, __, E5, __, D5, __, E5, __
  .byte C5, __, __, A4, __, __, C5, __, F5, __, E5, __, C5, __, A4, __
  .byte G4, __, __, C5, __, __, E5, __, G5, __, __, __, E5, __, G5, __
  .byte D5, __, __, __, __, __, B4, C5, D5, __, B4, __, G4, __, __, __
  .byte A4, __, __, E5, __, __, A5, __, B5, __, C6, __, B5, __, A5, __
  .byte A5, __, __, F5, __, __, C5, __, F5, __, G5, __, A5, __, __, __
  .byte F5, __, __, D5, __, __, A4, __, D5, __, E5, __, F5, __, A5, __
  .byte Gs5, __, __, E5, __, __, B4, __, E5, __, D5, __, C5, __, B4, __
title_bass:
  bass_bars A2, F2, C3, G2
  bass_bars A2, F2, D3, E3

fight_melody:
  .byte A3, __, A4, __, __, G4, A4, __, __, __, E4, __, G4, __, A4, __
  .byte C5, __, __, B4, __, __, G4, __, A4, __, __, __, __, __, __, __
  .byte F4, __, A4, __, __, G4, A4, __, __, __, C5, __, A4, __, F4, __
  .byte G4, __, __, B4, __, __, D5, __, B4, __, __, __, G4, __, __, __
  .byte A3, __, A4, __, __, G4, A4, __, __, __, C5, __, D5, __, E5, __
  .byte G5, __, __, E5, __, __, D5, __, E5, __, __, __, __, __, C5, D5
  .byte F5, __, __, E5, __, __, C5, __, A4, __, C5, __, F5, __, E5, __
  .byte E5, __, __, B4, __, __, Gs4, __, E4, __, Gs4, __, B4, __, Gs4, __
fight_bass:
  bass_bars A2, A2, F2, G2
  bass_bars A2, C3, F2, E2

point_melody:
  .byte __, __, __, __, __, __, __, __, G4, C5, E5, G5, __, E5, G5, __, C6
point_bass:
  .byte __, __, __, __, __, __, __, __, C3, __, __, G3, __, __, G3, __, C4

champion_melody:
  .byte C5, __, C5, C5, E5, __, G5, __, C6, __, __, __, G5, __, __, __
  .byte A5, __, A5, A5, F5, __, A5, __, C6, __, __, __, A5, __, __, __
  .byte B5, __, __, G5, __, __, D5, __, G5, __, A5, __, B5, __, D6, __
  .byte C6, __, __, G5, __, __, E5, __, C5, __, __, __, __, __, G4, __
champion_bass:
  bass_bars C3, F3, G3, C3

songs:
  song_entry SONG_TITLE,    title_melody,    title_bass,    128, 7, $46, 1
  song_entry SONG_FIGHT,    fight_melody,    fight_bass,    128, 6, $03, 1
  song_entry SONG_PANIC,    fight_melody,    fight_bass,    128, 5, $43, 1
  song_entry SONG_POINT,    point_melody,    point_bass,    17,  5, $86, 0
  song_entry SONG_CHAMPION, champion_melody, champion_bass, 64,  6, $86, 1
