; BRINK, a hover-sumo duel for two: the header, power-on and the main loop.
; The game is one assembly unit, and this file includes the rest.

.include "hardware.s"
.include "memory.s"
.include "graphics/picture.s"
.include "graphics/background.s"
.include "graphics/font.s"
.include "graphics/logo.s"
.include "graphics/sprites.s"
.include "arithmetic.s"
.include "video.s"
.include "sound.s"
.include "music.s"
.include "pads.s"
.include "text.s"
.include "floor.s"
.include "collapse.s"
.include "arenas.s"
.include "particles.s"
.include "fighters.s"
.include "motion.s"
.include "collisions.s"
.include "star.s"
.include "computer.s"
.include "drawing.s"
.include "scoreboard.s"
.include "match.s"
.include "title.s"

.segment "HEADER"
  .byte "NES", $1A
  .byte 1, 1                    ; 16 KiB of program, 8 KiB of tiles
  .byte $01                     ; mapper 0, vertical mirroring
  .byte $08                     ; NES 2.0
  .byte 0, 0, 0, 0              ; no submapper and no cartridge RAM
  .byte 0                       ; NTSC
  .byte 0, 0
  .byte 1                       ; standard pads

.segment "VECTORS"
  .addr vertical_blank, reset, ignore_interrupt

.code

reset:
  sei
  cld
  ldx #$40
  stx APU_FRAME_COUNTER         ; no frame interrupt
  ldx #$FF
  txs
  inx
  stx PPU_CONTROL
  stx PPU_MASK
  stx APU_STATUS
  stx DMC_CONTROL

  ; The PPU ignores writes for about a frame, and its flag may be set at power-on,
  ; so clear the flag and let two vertical blanks pass.
  bit PPU_STATUS
: bit PPU_STATUS
  bpl :-
  txa
: .repeat 8, page
    sta page * $100, x
  .endrepeat
  inx
  bne :-
: bit PPU_STATUS
  bpl :-

  lda #LEVEL_NORMAL
  sta level
  lda #CONTROL_SETTINGS
  sta PPU_CONTROL
  jsr enter_title

main_loop:
  jsr read_pads
  jsr begin_sprites
  jsr run_scene
  jsr end_sprites
  jsr update_sound
  inc frame
  jsr show_frame
  jmp main_loop

run_scene:
  jmp (scene)

ignore_interrupt:
  rti
