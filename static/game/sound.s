; The music player and the sound effects. Music has pulse 1, the triangle and the noise; effects
; have pulse 2 and borrow the noise. The APU's own envelopes and sweeps shape every sound.

.struct Song
  melody          .addr
  bass            .addr
  steps           .byte
  frames_per_step .byte
  melody_voice    .byte         ; for PULSE1_VOLUME
  repeats         .byte
.endstruct

; Values for a channel's length register, by how many frames the sound lasts.
FRAMES_2  = $28
FRAMES_5  = $00
FRAMES_10 = $10
FRAMES_20 = $20
FRAMES_40 = $30
FRAMES_80 = $40

SWEEP_OFF  = $08
SWEEP_UP   = $88
SWEEP_DOWN = $80

; An effect is a tone, and perhaps a burst of noise. A higher decay fades more slowly.
.macro effect name, duty, decay, sweep, period, length, noise_decay, noise_period
  name = * - effects
  .byte duty << 6 | decay, sweep, <period, >period | length
  .ifblank noise_decay
    .byte 0, 0
  .else
    .byte noise_decay, noise_period
  .endif
.endmacro

.rodata

effects:
  effect SOUND_DASH,    0, 2,  SWEEP_UP | $03,   $300, FRAMES_10, 2, 5
  effect SOUND_GUARD,   1, 3,  SWEEP_UP | $15,   $0E0, FRAMES_10
  effect SOUND_BUMP,    2, 1,  SWEEP_DOWN | $03, $1C0, FRAMES_5
  effect SOUND_HIT,     2, 4,  SWEEP_DOWN | $02, $0C0, FRAMES_20, 4, 11
  effect SOUND_PARRY,   1, 6,  SWEEP_OFF,        $046, FRAMES_40, 3, $83
  effect SOUND_BUMPER,  2, 3,  SWEEP_UP | $13,   $1A0, FRAMES_10
  effect SOUND_FALL,    2, 12, SWEEP_DOWN | $25, $050, FRAMES_80
  effect SOUND_CRUMBLE, 0, 1,  SWEEP_DOWN | $04, $500, FRAMES_5,  3, 14
  effect SOUND_STAR,    1, 6,  SWEEP_UP | $23,   $11C, FRAMES_20
  effect SOUND_BEEP,    2, 3,  SWEEP_OFF,        $0FD, FRAMES_20
  effect SOUND_GO,      2, 9,  SWEEP_OFF,        $07E, FRAMES_40

; A bar of drums: kick, hat, snare, hat, on every other step.
drum_volumes: .byte $19, $13, $17, $13
drum_periods: .byte 13, 2, 7, 2

; The pulse period of every note from C2 up. The triangle sounds an octave lower.
.macro note_periods shift
  .repeat 5, octave
    octave_periods octave, shift, 1710, 1614, 1523, 1438, 1357, 1281
    octave_periods octave, shift, 1209, 1141, 1077, 1017, 960, 906
  .endrepeat
.endmacro

.macro octave_periods octave, shift, lowest, second, third, fourth, fifth, sixth
  .ifnblank lowest
    .byte <(((lowest * 2 >> octave) - 1) / 2 >> shift)
    octave_periods octave, shift, second, third, fourth, fifth, sixth
  .endif
.endmacro

period_low:  note_periods 0
period_high: note_periods 8

.code

; Plays effect A. Keeps X.
play_effect:
  tay
  .repeat 4, register
    lda effects + register, y
    sta PULSE2_VOLUME + register
  .endrepeat
  lda effects + 4, y
  beq @done
  sta NOISE_VOLUME
  lda effects + 5, y
  sta NOISE_PERIOD
  lda #FRAMES_20
  sta NOISE_LENGTH
  lda #16
  sta drum_silence
@done:
  rts

; Starts song A.
play_song:
  sta song
  tax
  .repeat 2, half
    lda songs + Song::melody + half, x
    sta melody + half
    lda songs + Song::bass + half, x
    sta bass + half
  .endrepeat
  lda #%00001111
  sta APU_STATUS
  lda #SWEEP_OFF
  sta PULSE1_SWEEP
  lda #1
  sta step_timer
  lda #0
  sta song_step
  rts

update_sound:
  lda drum_silence
  beq :+
  dec drum_silence
: lda paused
  bne @done
  lda step_timer
  beq @done                     ; the song has ended
  dec step_timer
  bne @done
  ldx song
  lda songs + Song::frames_per_step, x
  sta step_timer
  lda songs + Song::melody_voice, x
  sta PULSE1_VOLUME
  jsr play_step
  inc song_step
  ldx song
  lda song_step
  cmp songs + Song::steps, x
  bne @done
  lda #0
  sta song_step
  ldy songs + Song::repeats, x
  bne @done
  sta step_timer
@done:
  rts

play_step:
  ldy song_step
  lda (melody), y
  beq @bass
  tax
  lda period_low - 1, x
  sta PULSE1_PERIOD
  lda period_high - 1, x
  ora #FRAMES_40
  sta PULSE1_LENGTH
@bass:
  lda (bass), y
  beq @drums
  tax
  lda #26                       ; quarter frames
  sta TRIANGLE_COUNTER
  lda period_low - 1, x
  sta TRIANGLE_PERIOD
  lda period_high - 1, x
  ora #FRAMES_40
  sta TRIANGLE_LENGTH
@drums:
  lda drum_silence
  bne @done
  tya
  lsr
  bcs @done
  and #3
  tax
  lda drum_volumes, x
  sta NOISE_VOLUME
  lda drum_periods, x
  sta NOISE_PERIOD
  lda #FRAMES_2
  sta NOISE_LENGTH
@done:
  rts
