; Fighters against each other and against bumpers. All are discs 16 pixels across, and speeds are
; in eighths of a pixel a frame.

DIAMETER = 16

BUMP_KICK   = 6                 ; on top of a perfectly elastic collision
BUMPER_KICK = 12

; A hard hit throws a fighter at one of these speeds, plus DAMAGE_SPEED for each hit already taken.
HIT_SPEED    = 15
PARRY_SPEED  = 19
STAR_SPEED   = 29
DAMAGE_SPEED = 3
MAX_DAMAGE   = 9

HIT_STUN   = 15
PARRY_STUN = 24
STAR_STUN  = 26

STAR_DASHING = $80              ; a stance: dashing with the star's power

.rodata

; For discs (column, row) pixels apart, the x part of the unit vector between them, or zero if they
; do not touch. The y part is at (row, column).
contact_normals:
  .repeat DIAMETER, down
    .repeat DIAMETER, across
      .if across = 0 || across * across + down * down >= DIAMETER * DIAMETER
        .byte 0
      .else
        square_root normal, 127 * 127 * across * across / (across * across + down * down) + 1
        .byte .min(normal, 127)
      .endif
    .endrepeat
  .endrepeat

.code

; If fighter X touches the disc at (A, Y), sets the carry and aims the unit vector away from it.
find_contact:
  jsr measure_to_point
  jsr rough_distance
  cmp #DIAMETER
  bcs @apart
  cmp #0
  bne :+
  inc delta_x                   ; exactly on top of it: any way out will do
: lda delta_x
  ldy delta_y
  jsr @normal
  sta unit_x
  lda delta_y
  ldy delta_x
  jsr @normal
  sta unit_y
  ora unit_x
  cmp #1
  rts
@apart:
  clc
  rts
@normal:
  sta scratch + 1
  jsr absolute
  sta scratch
  tya
  jsr absolute
  .repeat 4
    asl
  .endrepeat
  ora scratch
  tay
  lda contact_normals, y
  bit scratch + 1
  bmi :+
  negate
: rts

; A = the speed of fighter X along the unit vector.
speed_along_unit:
  jsr eighths
  ldy unit_x
  jsr multiply
  pha
  inx
  inx
  jsr eighths
  dex
  dex
  ldy unit_y
  jsr multiply
  sta scratch
  pla
  clc
  adc scratch
  rts

collide_with_bumpers:
  lda bumper_count
  sta counter
@bumper:
  dec counter
  bmi @done
  ldy counter
  lda bumper_cells, y
  tay
  lda cells, y
  cmp #BUMPER
  bne @bumper                   ; it has cracked or fallen
  tya
  jsr cell_centre
  jsr find_contact
  bcc @bumper
  jsr separate
  lda state, x
  cmp #GUARDING
  beq @done
  jsr speed_along_unit
  negate
  bmi @done
  sta scratch                   ; cancel the approach, and return half of it with a kick
  lsr
  clc
  adc scratch
  adc #BUMPER_KICK
  jsr push
  lda #STUNNED
  ldy #6
  jsr set_state
  lda #SOUND_BUMPER
  jmp play_effect
@done:
  rts

collide_fighters:
  ldx #1
: lda state, x
  cmp #FALLING
  bcs @done
  cmp #DASHING
  bne :+
  ldy star_power, x
  beq :+
  lda #STAR_DASHING
: sta stance, x
  dex
  bpl :--

  ldx #0
  lda position + 1
  ldy position + Y_AXIS + 1
  jsr find_contact
  bcc @done
  jsr speed_along_unit
  sta closing_speed
  inx
  jsr speed_along_unit
  sec
  sbc closing_speed
  sta closing_speed
  bmi :+
  lda #SOUND_BUMP               ; a harder hit replaces it
  jsr play_effect
: ldx #0
  jsr take_hit
  jsr reverse_aim
  ldx #1
  jmp take_hit
@done:
  rts

; Applies to fighter X its share of a collision. The unit vector points away from its rival.
take_hit:
  jsr rival
  lda stance, y
  bmi :+                        ; no guard stops a star
  lda stance, x
  cmp #GUARDING
  beq @done
: jsr separate
  bit closing_speed
  bmi @done                     ; they are already parting
  jsr rival
  lda stance, y
  bmi take_star_hit
  lda stance, x
  bmi land_dash
  lda stance, y
  cmp #DASHING
  beq take_dash_hit
  lda stance, x
  cmp #DASHING
  bne @bump
  lda stance, y
  cmp #GUARDING
  bne land_dash
  jsr reward_parry
  lda #PARRY_SPEED
  ldy #PARRY_STUN
  jsr throw
  lda #SOUND_PARRY
  jmp play_effect
@bump:
  lda closing_speed
  clc
  adc #BUMP_KICK
  jmp push
@done:
  rts

; A dash ends where it lands, with a small recoil.
land_dash:
  lda #1
  sta state_timer, x
  jsr stop
  lda #2 * BUMP_KICK
  jmp push

take_star_hit:
  lda #0
  sta star_power, y
  lda #STAR_SPEED
  ldy #STAR_STUN
  bne :+
take_dash_hit:
  lda #HIT_SPEED
  ldy #HIT_STUN
: jsr throw
  lda #SOUND_HIT
  jmp play_effect

; Frees the rival of fighter X from its guard, and gives back what the guard cost.
reward_parry:
  jsr rival
  lda #DRIVING
  sta state, y
  sta state_timer, y
  lda energy, y
  clc
  adc #MOVE_COST
  cmp #FULL_ENERGY
  bcc :+
  lda #FULL_ENERGY
: sta energy, y
  rts

; Throws fighter X at speed A and stuns it for Y frames, with all the signs of a hard hit.
throw:
  pha
  lda #STUNNED
  jsr set_state
  jsr stop
  pla
  clc
  .repeat DAMAGE_SPEED
    adc damage, x
  .endrepeat
  jsr push
  lda damage, x
  cmp #MAX_DAMAGE
  bcs :+
  inc damage, x
: lda #4
  sta freeze
  lda #7
  sta shake
  lda #PALETTE_GOLD
  sta particle_palette
  lda position, x
  ldy position + Y_AXIS, x
  jmp add_burst
