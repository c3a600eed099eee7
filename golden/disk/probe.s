; A BIOS and a two-sided disk for tests. The game reads the side in the drive again and again, and
; shows its letter: A on blue, B on red. README.md in the folder above lists its buttons.

wantedId  = $00         ; points to ten bytes of a label, where $FF matches any
target    = $02
savedSp   = $04
filesLeft = $05
moved     = $06         ; the IRQ has moved a byte
byteIn    = $07
byteOut   = $08
control   = $09
size      = $0A
lastFile  = $0C         ; 1 if the last file is to be written, not read
pad       = $0D
held      = $0E
pressed   = $0F
shownSide = $10
shownSave = $11
passes    = $12
failures  = $13
padSum    = $14
header    = $20

sideData  = $7000       ; the side's number, its colour, and its letter
save      = $7100

STOP      = $2E
SCAN      = $2D
TRANSFER  = $C0
ANY       = $FF

.segment "BIOS"

reset:  sei
        ldx #$FF
        txs
        lda #$C0
        sta $4017
        lda #$83
        sta $4023
        jsr awaitVblank
        jsr awaitVblank
        cli
@boot:  lda #<bootId
        ldx #>bootId
        jsr loadSide
        bcs @boot
        jmp ($DFFC)

bootId: .byte ANY, ANY, ANY, ANY, ANY, ANY, 0, 0, ANY, ANY

irq:    pha
        lda $4031
        sta byteIn
        lda byteOut
        sta $4024
        inc moved
        pla
nmi:    rti

awaitVblank:
        bit $2002
:       bit $2002
        bpl :-
        rts

; Both take a label's address in A and X, and set the carry if they fail.
saveSide:
        ldy #1
        bne :+
loadSide:
        ldy #0
:       sty lastFile
        sta wantedId
        stx wantedId+1
        tsx
        stx savedSp
        jsr checkLabel
        lda #2
        jsr startRead
        jsr move
        sta filesLeft
        jsr endRead
@file:  lda #3
        jsr startRead
        ldx #0
:       jsr move
        sta header,x
        inx
        cpx #15
        bne :-
        jsr endRead
        ldx #1
:       lda header+10,x
        sta target,x
        lda header+12,x
        sta size,x
        dex
        bpl :-
        lda filesLeft
        cmp lastFile
        beq @write
        lda #4
        jsr startRead
        ldy #0
:       jsr move
        sta (target),y
        jsr nextByte
        bne :-
        jsr endRead
        dec filesLeft
        bne @file
        beq @done
@write: lda #SCAN & ~$04
        jsr setControl
        ldx #10
        jsr delay
        lda #0
        sta $4024
        lda #SCAN & ~$04 | TRANSFER
        jsr setControl
        lda #$80
        jsr move
        lda #4
        jsr move
        ldy #0
:       lda (target),y
        jsr move
        jsr nextByte
        bne :-
        jsr move
        lda #SCAN & ~$04 | $50
        jsr setControl
        ldx #1
        jsr delay
@done:  lda #STOP
        jsr setControl
        clc
        rts

fail:   ldx savedSp
        txs
        lda #STOP
        jsr setControl
        sec
        rts

; Z is set after the last byte.
nextByte:
        iny
        bne :+
        inc target+1
:       lda size
        bne :+
        dec size+1
:       dec size
        lda size
        ora size+1
        rts

startMotor:
        lda #STOP
        jsr setControl
        ldx #40
        jsr delay
        lda #SCAN
        jsr setControl
:       lda $4032
        lsr a
        bcs fail
        lsr a
        bcs :-
        ldx #250
        jmp delay

; A is the type of block to expect.
startRead:
        pha
        ldx #5
        jsr delay
        lda #SCAN | TRANSFER
        jsr setControl
        jsr move
        pla
        cmp byteIn
        bne fail
        rts

endRead:
        jsr move
        lda #SCAN | TRANSFER | $10
        jsr setControl
        jsr move
        lda $4030
        and #$50
        bne fail
        lda #SCAN
setControl:
        sta control
        sta $4025
        lda #0
        sta moved
        rts

; Sends A, and gives the byte that was read in A.
move:   sta byteOut
:       lda moved
        bne :+
        lda $4032
        and #3
        beq :-
        jmp fail
:       dec moved
        lda byteIn
        rts

; About X milliseconds, in each of which it reads the pads.
delay:  ldy #1
        sty $4016
        sty pad
        dey
        sty $4016
:       lda $4016
        ora $4017
        lsr a
        rol pad
        bcc :-
        lda held
        eor #$FF
        and pad
        ora pressed
        sta pressed
        lda pad
        sta held
        clc
        adc padSum
        sta padSum
        ldy #226
:       nop
        dey
        bne :-
        dex
        bne delay
        rts

.segment "CHECK"

; At the address of Nintendo's CheckDiskHeader, and with the same argument.
checkLabel:
        jsr startMotor
        lda #1
        jsr startRead
        ldy #256-14
@byte:  jsr move
        cpy #10
        bcs @next
        cmp (wantedId),y
        beq @next
        lda (wantedId),y
        cmp #ANY
        beq @next
        jmp fail
@next:  iny
        cpy #41
        bne @byte
        jmp endRead

.segment "VECTORS"

        .word nmi, reset, irq

.macro label side, files
        .byte 1, "*NINTENDO-HVC*", 0, "TWP ", 0, side, 0, 0, 0, $0F
        .res 30
        .byte 2, files
.endmacro

.macro file number, name, address, length
        .byte 3, number, number, name
        .word address, length
        .byte 0, 4
.endmacro

.segment "SIDE_A"

        label 0, 4
        file 0, "GAME    ", game, gameEnd - game

.segment "GAME"

game:   lda #$80                ; a square wave
        sta $4089
        ldx #63
:       cpx #32
        lda #0
        sbc #0
        sta $4040,x
        dex
        bpl :-
        lda #0
        sta $4089
        sta $4082
        lda #$88
        sta $4080

show:   jsr awaitVblank
        lda sideData
        sta shownSide
        sta $4083
        lda save
        sta shownSave
        inc passes
        ldx #0
        stx $2006
        stx $2006
:       lda sideData+2,x
        sta $2007
        inx
        cpx #8
        bne :-
        lda #$3F
        ldx #0
        sta $2006
        stx $2006
        lda sideData+1
        sta $2007
        lda #$30
        sta $2007
        stx $2006
        stx $2006
        lda #$0A
        sta $2001

        lda pressed
        stx pressed
        asl a
        bcs count
        asl a
        asl a
        bcs other
        asl a
        bcs prompt
again:  lda #<anyId
        ldx #>anyId
load:   jsr loadSide
        bcc show
        inc failures
        bcs again

count:  inc save                ; saving reads the files before it, but not this one
        lda #<anyId
        ldx #>anyId
        jsr saveSide
        jmp again

other:  lda shownSide
        and #1
        sta otherId+6
        lda #<otherId
        ldx #>otherId
        bne load

prompt: lda $4032
        lsr a
        bcc prompt
:       lda $4032
        lsr a
        bcs :-
        bcc again

anyId:   .res 10, ANY
otherId: .byte 0, "TWP ", 0, 0, 0, 0, 0
gameEnd:

.segment "REST_A"

        file 1, "VECTOR  ", $DFFC, 2
        .word game
        file 2, "SIDE    ", sideData, 10
        .byte 1, $12, $18, $24, $42, $7E, $42, $42, $42, $00
        file 3, "SAVE    ", save, 1
        .byte 0

.segment "SIDE_B"

        label 1, 2
        file 0, "SIDE    ", sideData, 10
        .byte 2, $16, $7C, $42, $42, $7C, $42, $42, $7C, $00
        file 1, "SAVE    ", save, 1
        .byte 0
