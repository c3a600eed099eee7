; The computer player. It has the same controls as a person, and looks at the arena only a few
; times a second, which is what makes it beatable. X is its fighter throughout.

LEVEL_NORMAL = 1
LEVEL_COUNT  = 3

STRIKING_DISTANCE = 42

.rodata

; By level: easy, normal, hard. Chances are out of 256, at each look.
frames_between_looks: .byte 16, 11, 5
dash_chance:          .byte 50, 70, 110
parry_chance:         .byte 20, 50, 130
rescue_chance:        .byte 50, 110, 240

direction_pad:
  .byte BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_DOWN, BUTTON_DOWN, BUTTON_DOWN | BUTTON_LEFT
  .byte BUTTON_LEFT, BUTTON_LEFT | BUTTON_UP, BUTTON_UP, BUTTON_UP | BUTTON_RIGHT

; Turns to try when the way ahead is unsafe, the least first.
detours: .lobytes 0, 1, -1, 2, -2, 3, -3, 4

.code

; Clears the carry with the chance that a table gives for this level.
.macro roll chances
  jsr random
  ldy level
  cmp chances, y
.endmacro

think:
  dec think_timer, x
  beq :+
  rts
: jsr random
  and #3
  ldy level
  clc
  adc frames_between_looks, y
  sta think_timer, x

  lda teeter, x
  bne recover
  jsr choose_goal
  jsr steer_safely
  lda #0
  jsr look_ahead
  beq brake

  jsr measure_to_rival
  cmp #STRIKING_DISTANCE
  bcs @done
  jsr rival
  lda state, y
  cmp #DASHING
  beq parry
  cmp #GUARDING
  bne attack
  lda star_power, x
  bne attack
@done:
  rts

recover:
  jsr measure_to_centre
  jsr steer_safely
  roll rescue_chance
  bcc press_a
  rts

brake:
  roll rescue_chance
  bcc press_b
  rts

parry:
  roll parry_chance
  bcc press_b
  rts

attack:
  jsr direction_of_delta
  tay
  lda direction_pad, y
  cmp steering, x
  bne @done                     ; it is heading elsewhere, or the way there is unsafe
  roll dash_chance
  bcc press_a
@done:
  rts

press_a:
  lda #BUTTON_A
  jmp make_wish

press_b:
  lda #BUTTON_B
  jmp make_wish

; Sets the deltas to where it wants to be: at a near star, in the middle while it rests or now and
; then to be less predictable, and otherwise at its rival.
choose_goal:
  lda star_cell
  beq :+
  jsr measure_to_star
  cmp #56
  bcs :+
  rts
: lda energy, x
  cmp #MOVE_COST
  bcc measure_to_centre
  jsr random
  cmp #48
  bcc measure_to_centre
measure_to_rival:
  jsr rival
  lda position, y
  pha
  lda position + Y_AXIS, y
  tay
  pla
  jsr measure_to_point
  jmp rough_distance

measure_to_centre:
  lda #CENTRE_X
  ldy #CENTRE_Y
  jmp measure_to_point

; A = the direction nearest to the deltas.
direction_of_delta:
  @width = scratch
  @height = scratch + 1
  lda delta_x
  jsr absolute
  sta @width
  lda delta_y
  jsr absolute
  sta @height
  ldy #0
  lsr
  cmp @width
  bcs :+
  ldy #BUTTON_RIGHT
  bit delta_x
  bpl :+
  ldy #BUTTON_LEFT
: lda @width
  lsr
  cmp @height
  tya
  bcs @found
  bit delta_y
  bmi :+
  ora #BUTTON_DOWN
  bne @found
: ora #BUTTON_UP
@found:
  tay
  lda pad_direction, y
  and #7
  rts

; Steers as nearly along the deltas as sound floor allows, or for the centre if there is none.
steer_safely:
  jsr direction_of_delta
  sta candidate
  lda #0
  sta counter
@try:
  jsr @detour
  jsr aim
  lda #18
  jsr look_ahead
  beq @unsafe
  cmp #BUMPER                   ; cracked cells are higher still
  bcs @unsafe
  jsr @detour
@steer:
  lda direction_pad, y
  sta steering, x
  rts
@unsafe:
  inc counter
  lda counter
  cmp #8
  bne @try
  jsr measure_to_centre
  jsr direction_of_delta
  tay
  bpl @steer
@detour:
  ldy counter
  lda detours, y
  clc
  adc candidate
  and #7
  tay
  rts

; A = the cell A pixels along the unit vector from where the fighter is drifting, with flags set.
look_ahead:
  sta strength
  jsr @along_axis
  pha
  inx
  inx
  jsr @along_axis
  dex
  dex
  tay
  pla
  jmp cell_at
@along_axis:
  jsr strength_along_axis
  sta scratch + 1
  jsr eighths
  clc
  adc scratch + 1
  clc
  adc position, x
  rts
