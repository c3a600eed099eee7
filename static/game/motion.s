; Momentum: thrust, friction, belts and pushes. X is the fighter or the axis, and is kept.

; Accelerations, in 256ths of a pixel a frame, each frame.
THRUST     = 29
ICE_THRUST = 11
BELT_PULL  = 15

; Friction takes a 2^n-th of the speed each frame.
FRICTION     = 4
ICE_FRICTION = 6

TOP_SPEED = 6                   ; pixels a frame, on each axis

.rodata

lowest_position:  .byte 14, 14, 40, 40
highest_position: .byte 242, 242, 204, 204

.code

; Runs a routine on the x axis of fighter X, then on its y axis.
.macro on_both_axes routine
  jsr routine
  inx
  inx
  jsr routine
  dex
  dex
.endmacro

stop:
  lda #0
  sta velocity, x
  sta velocity_fraction, x
  sta velocity + Y_AXIS, x
  sta velocity_fraction + Y_AXIS, x
  rts

halve_speed:
  on_both_axes @halve
  rts
@halve:
  lda velocity, x
  halve_signed
  sta velocity, x
  ror velocity_fraction, x
  rts

; Accelerates the way the fighter faces.
thrust:
  ldy facing, x
  jsr aim
  lda #THRUST
  ldy ground, x
  cpy #ICE
  bne :+
  lda #ICE_THRUST
: sta strength
  on_both_axes @along_axis
  rts
@along_axis:
  jsr strength_along_axis
; Adds A 256ths of a pixel a frame, signed.
accelerate:
  ldy #0
  cmp #$80
  bcc add_velocity
  dey
; Adds Y pixels and A 256ths a frame.
add_velocity:
  clc
  adc velocity_fraction, x
  sta velocity_fraction, x
  tya
  adc velocity, x
  sta velocity, x
  rts

; A = the part of `strength`, aimed along the unit vector, that lies on axis X.
strength_along_axis:
  lda unit_x
  cpx #Y_AXIS
  bcc :+
  lda unit_y
: ldy strength
  jmp multiply

; Adds A eighths of a pixel a frame along the unit vector.
push:
  sta strength
  on_both_axes @along_axis
  rts
@along_axis:
  jsr strength_along_axis
  ldy #0
  sty scratch
  .repeat 3
    halve_signed
    ror scratch
  .endrepeat
  tay
  lda scratch
  jsr add_velocity
  bmi @backwards
  cmp #TOP_SPEED
  bcc @done
  lda #TOP_SPEED
  bne @limit
@backwards:
  cmp #<-TOP_SPEED
  bcs @done
  lda #<-TOP_SPEED
@limit:
  sta velocity, x
  lda #0
  sta velocity_fraction, x
@done:
  rts

; A = the velocity on axis X in eighths of a pixel a frame, which is also how far it leads in
; eight frames.
eighths:
  lda velocity_fraction, x
  sta scratch
  lda velocity, x
  .repeat 3
    asl scratch
    rol
  .endrepeat
  bit scratch
  bpl :+
  clc
  adc #1
: rts

move_fighter:
  lda state, x
  cmp #GUARDING
  beq @done
  cmp #DASHING
  beq @move                     ; a dash flies over whatever is below
  lda #BELT_PULL
  ldy ground, x
  cpy #BELT_RIGHT
  beq @belt
  cpy #BELT_LEFT
  bne @friction
  lda #<-BELT_PULL
@belt:
  jsr accelerate
@friction:
  lda #FRICTION
  ldy ground, x
  cpy #ICE
  bne :+
  lda #ICE_FRICTION
: sta strength
  on_both_axes apply_friction
@move:
  on_both_axes advance
@done:
  rts

apply_friction:
  lda velocity_fraction, x
  sta scratch
  ora velocity, x
  beq @done
  lda velocity, x
  ldy strength
: halve_signed
  ror scratch
  dey
  bne :-
  sta scratch + 1
  ; The shifts round down. Borrowing one more from a positive speed lets it, too, reach zero.
  cmp #$80
  lda velocity_fraction, x
  sbc scratch
  sta velocity_fraction, x
  lda velocity, x
  sbc scratch + 1
  sta velocity, x
@done:
  rts

advance:
  lda position_fraction, x
  clc
  adc velocity_fraction, x
  sta position_fraction, x
  lda position, x
  adc velocity, x
; Moves to A on axis X, or as near as the screen allows.
move_to:
  cmp lowest_position, x
  bcs :+
  lda lowest_position, x
: cmp highest_position, x
  bcc :+
  lda highest_position, x
: sta position, x
  rts

; Moves a pixel or so along the unit vector, so that nothing stays stuck inside anything else.
separate:
  lda #3
  sta strength
  on_both_axes @along_axis
  rts
@along_axis:
  jsr strength_along_axis
  clc
  adc position, x
  jmp move_to
