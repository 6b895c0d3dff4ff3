; Making a room's sprites ready, in the cache. It starts with a header for each of the room's frames,
; at the address that scripts know it by. Its pixels and its faster forms come after those.
;
; A room has a list of sheets, which ends in a word of 0. Each entry is a sheet, a byte with a bit for
; each shift that is to have a faster form, and a byte with those that are to be compiled. In a
; game whose frames have times, their FRAME_UNSHIFTED_TIME and their FRAME_TIME follow.
; A sheet is its packed frames, the address of its first header, and the shape of its frames.

        order 10
        export make_room_sprites,sprite_cache,PRESENT_PIXELS

        on room_chosen
        call make_room_sprites
        endon

; A shape. A line is of pairs, and a plane has a byte for each pair of the frame.
SHAPE_WIDTH equ 0
SHAPE_HEIGHT equ 1
SHAPE_COLUMNS equ 2
SHAPE_LINE_BYTES equ 3
SHAPE_PLANE_BYTES equ 4
; It is not 0 if a frame needs its pixels even with a faster form for every shift.
SHAPE_KEEPS_PIXELS equ 6

; The work is done on the scenery, which is about to be painted.
UNPACKED_SHEET equ SCENERY
PRESENT_PIXELS equ UNPACKED_SHEET+$900
SPARE_PIXELS equ PRESENT_PIXELS+$400
SHIFTED_PIXELS equ SPARE_PIXELS+$400

JP_OPCODE equ $C3

;   uses:   everything
make_room_sprites:
        ld hl,(present_room)
        ld h,0
        add hl,hl
        ld de,room_sprites-2
        add hl,de
        call read_sheet_word
        ret z
        ld hl,(list_in_cache)
        sbc hl,de
        ret z
        ld (list_in_cache),de
        ld hl,sprite_cache+HEADERS_BYTES
        ld (cache_end),hl
        ex de,hl
.sheet: call read_sheet_word
        ret z
        push de
        call read_sheet_word
        ld (wanted_shifts),de
        if TIME_BYTES
        call read_sheet_word
        ld (make_frame.times+1),de
        endif
        ex (sp),hl
        call make_sheet
        pop hl
        jr .sheet

;   in:     HL = a word
;   out:    DE = that, HL after it; Z if its high byte is 0, and no carry
;   uses:   A
read_sheet_word:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or a
        ret

;   in:     HL = a sheet
;   uses:   everything
make_sheet:
        call read_sheet_word
        push de
        call read_sheet_word
        ld (next_header),de
        call read_sheet_word
        pop hl
        push de
        ld de,UNPACKED_SHEET
        call unpack
        pop ix
        ld hl,UNPACKED_SHEET
.frame: ld a,(hl)
        inc hl
        or a
        ret z
        call next_pixels
        push hl
        call make_frame
        pop hl
        jr .frame

; Puts the frame that is in PRESENT_PIXELS into the cache.
;   in:     IX = its shape
;   uses:   everything but IX
make_frame:
        ld de,(cache_end)
        ld hl,(next_header)
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld a,(ix+SHAPE_WIDTH)
        ld (hl),a
        inc hl
        ld a,(ix+SHAPE_HEIGHT)
        ld (hl),a
        inc hl
        if TIME_BYTES
.times: ld bc,0
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        endif
        ld (hl),JP_OPCODE
        inc hl
        push hl
        ld hl,PRESENT_PIXELS
        ld a,(wanted_shifts)
        inc a
        or (ix+SHAPE_KEEPS_PIXELS)
        call nz,copy_frame_pixels
        iflinked clipped
        ld bc,plan_clipped
        endif
        hook pixels_kept        ; DE = the end of the cache, BC = the frame's routine
        ld (cache_end),de
        pop hl
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        ld (next_header),hl
        ret

        assert FRAME_WIDTH = FRAME_PIXELS+2 && FRAME_HEIGHT = FRAME_WIDTH+1
        reserve list_in_cache,2
        reserve cache_end,2
        reserve next_header,2
        reserve wanted_shifts,2
        reserve sprite_cache,SPRITE_CACHE_BYTES
