; What a fighter can do: drive, dash, guard, reel and fall. X is the fighter throughout.

.enum
  DRIVING
  DASHING
  GUARDING
  STUNNED
  FALLING
  CHEERING
.endenum

MOVE_COST   = 64
FULL_ENERGY = 3 * MOVE_COST

DASH_SPEED      = 29            ; in eighths of a pixel a frame
DASH_FRAMES     = 11
GUARD_FRAMES    = 22
RECOVERY_FRAMES = 14            ; the price of a guard that nobody hit
TEETER_FRAMES   = 12            ; the time to scramble or dash back from over the void
FALL_FRAMES     = 40
WISH_FRAMES     = 7             ; a button pressed a little too early still counts
HEAD_START      = 40            ; frames for which the computer waits when a round begins

.rodata

start_x:      .byte CENTRE_X - 48, CENTRE_X + 48
start_facing: .byte EAST, WEST

.code

; Puts both fighters at their marks on an arena with no star or sparks.
start_fight:
  jsr clear_particles
  jsr remove_star
  ldx #0
  stx freeze
  jsr place_fighter
  inx
place_fighter:
  lda start_x, x
  sta position, x
  lda #CENTRE_Y
  sta position + Y_AXIS, x
  lda start_facing, x
  sta facing, x
  lda #MOVE_COST                ; any more, and three quick dashes could win the round outright
  sta energy, x
  lda #HEAD_START
  sta think_timer, x
  lda #DRIVING
  sta state, x
  lda #0
  sta position_fraction, x
  sta position_fraction + Y_AXIS, x
  sta state_timer, x
  sta steering, x
  sta wish_timer, x
  sta damage, x
  sta star_power, x
  sta teeter, x
  jmp stop

; One frame of fighting.
fight:
  jsr move_particles
  ldx #0
  jsr take_orders
  ldx #1
  jsr take_orders
  lda freeze
  beq :+
  dec freeze
  rts
: ldx #0
  jsr update_fighter
  ldx #1
  jsr update_fighter
  jmp collide_fighters

; Y = the rival of fighter X.
rival:
  txa
  eor #1
  tay
  rts

; Asks for the move of button A.
make_wish:
  sta wish, x
  lda #WISH_FRAMES
  sta wish_timer, x
  rts

update_fighter:
  lda state, x
  cmp #FALLING
  bcs update_fall
  jsr check_ground
  lda state, x
  cmp #FALLING
  beq @done
  jsr count_down
  lda state, x
  bne :+
  jsr drive
: jsr move_fighter
  jsr collide_with_bumpers
  jmp leave_trail
@done:
  rts

update_fall:
  lda state_timer, x
  beq :+
  dec state_timer, x
: rts

check_ground:
  lda position, x
  ldy position + Y_AXIS, x
  jsr cell_at
  and #<~CRACKED
  sta ground, x
  beq @over_void
  lda #0
  sta teeter, x
@done:
  rts
@over_void:
  lda state, x
  cmp #DASHING
  beq @done
  inc teeter, x
  lda teeter, x
  cmp #TEETER_FRAMES
  bcc @done
  lda #SOUND_FALL
  jsr play_effect
  lda #FALLING
  ldy #FALL_FRAMES
; Puts the fighter in state A for Y frames.
set_state:
  sta state, x
  sty state_timer, x
  rts

count_down:
  lda wish_timer, x
  beq :+
  dec wish_timer, x
: lda frame
  lsr
  bcc :+
  lda star_power, x
  beq :+
  dec star_power, x
: lda state_timer, x
  beq @done
  dec state_timer, x
  bne @done
  lda state, x
  cmp #GUARDING
  bne :+
  lda #STUNNED
  ldy #RECOVERY_FRAMES
  bne set_state
: cmp #DASHING
  bne :+
  jsr halve_speed
: lda #DRIVING
  sta state, x
@done:
  rts

drive:
  lda energy, x
  cmp #FULL_ENERGY
  bcs :+
  inc energy, x
: ldy steering, x
  lda pad_direction, y
  bmi :+
  sta facing, x
  jsr thrust
: lda wish_timer, x
  beq @done
  lda energy, x
  sec
  sbc #MOVE_COST
  bcc @done
  ldy wish, x
  bmi @pay                      ; A, which wins over B
  ldy ground, x
  beq @done                     ; nothing to hold on to
@pay:
  sta energy, x
  lda #0
  sta wish_timer, x
  jsr stop
  lda wish, x
  bmi dash
  lda #GUARDING
  ldy #GUARD_FRAMES
  jsr set_state
  lda #SOUND_GUARD
  jmp play_effect
@done:
  rts

dash:
  ldy facing, x
  jsr aim
  lda #DASH_SPEED
  jsr push
  lda #DASHING
  ldy #DASH_FRAMES
  jsr set_state
  lda #SOUND_DASH
  jmp play_effect

leave_trail:
  lda state, x
  cmp #DASHING
  bne @done
  lda state_timer, x
  lsr
  bcc @done
  stx particle_palette
  lda position, x
  ldy position + Y_AXIS, x
  jmp add_still_particle
@done:
  rts
