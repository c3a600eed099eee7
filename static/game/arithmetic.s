; Signed arithmetic, directions and random numbers.

; Directions count clockwise, in eighths of a turn.
EAST         = 0
SOUTH        = 2
WEST         = 4
NO_DIRECTION = $FF

.macro negate
  eor #$FF
  clc
  adc #1
.endmacro

.macro halve_signed
  cmp #$80
  ror
.endmacro

; For tables: computed while assembling, by Newton's method.
.macro square_root result, value
  result .set 64
  .repeat 8
    result .set (result + (value) / result + 1) / 2
  .endrepeat
.endmacro

.rodata

direction_x: .lobytes 127, 90, 0, -90, -127, -90, 0, 90
direction_y: .lobytes 0, 90, 127, 90, 0, -90, -127, -90

; The direction of each state of the direction pad. Opposite buttons cancel.
pad_direction:
  .byte NO_DIRECTION, 0, 4, NO_DIRECTION, 2, 1, 3, 2
  .byte 6, 7, 5, 6, NO_DIRECTION, 0, 4, NO_DIRECTION

.code

; A = |A|.
absolute:
  cmp #$80
  bcc :+
  negate
: rts

; A = A * Y / 128, all signed. It works on magnitudes so that rounding favours neither side of
; the arena. Keeps X.
multiply:
  sty factors + 1
  pha
  eor factors + 1
  sta product_sign
  pla
  jsr absolute
  sta factors
  tya
  jsr absolute
  sta factors + 1
  lda #0
  ldy #7
@bit:
  lsr factors
  bcc :+
  clc
  adc factors + 1
: ror
  dey
  bne @bit
  bit product_sign
  bpl :+
  negate
: rts

; Sets unit_x and unit_y to direction Y.
aim:
  lda direction_x, y
  sta unit_x
  lda direction_y, y
  sta unit_y
  rts

reverse_aim:
  lda unit_x
  negate
  sta unit_x
  lda unit_y
  negate
  sta unit_y
  rts

; Sets delta_x and delta_y to the way from fighter X to the point (A, Y).
measure_to_point:
  sec
  sbc position, x
  jsr saturate
  sta delta_x
  tya
  sec
  sbc position + Y_AXIS, x
  jsr saturate
  sta delta_y
  rts

; Fits the difference of two unsigned bytes, in A and the carry, into a signed byte.
saturate:
  bcc @negative
  bpl @done
  lda #127
  rts
@negative:
  bmi @done
  lda #<-127
@done:
  rts

; A = the larger of |delta_x| and |delta_y|, which is distance enough for rough judgements.
rough_distance:
  lda delta_x
  jsr absolute
  sta scratch
  lda delta_y
  jsr absolute
  cmp scratch
  bcs :+
  lda scratch
: rts

; A = a random byte, from a 16-bit shift register. Keeps X and Y.
random:
  lda random_state
  ora random_state + 1
  bne :+
  inc random_state              ; stirring in the pads can clear the register, which would stick
: lda random_state
  .repeat 8
    asl
    rol random_state + 1
    bcc :+
    eor #$39
  :
  .endrepeat
  sta random_state
  eor random_state + 1
  rts
