"""The inner loop of assets.py. Viper is several times slower, which a touch would feel."""

# ruff: noqa: F821
# mypy: ignore-errors

import micropython


# Takes the target, the codes, their table, and `(count << 16) | skipped`, both in bytes.
@micropython.asm_thumb
def copy_phrases(r0, r1, r2, r3):
    lsr(r7, r3, 16)
    add(r7, r7, r0)  # the target's end
    lsl(r3, r3, 16)
    lsr(r3, r3, 16)  # bytes still to skip

    label(PHRASE)
    ldrb(r4, [r1, 0])
    add(r1, 1)
    lsl(r4, r4, 1)
    add(r4, r4, r2)  # the code's entry, read in bytes since a constant is not aligned
    ldrb(r5, [r4, 0])
    ldrb(r6, [r4, 1])
    lsl(r5, r5, 8)
    add(r5, r5, r6)  # where its phrase starts
    ldrb(r6, [r4, 2])
    ldrb(r4, [r4, 3])
    lsl(r6, r6, 8)
    add(r6, r6, r4)  # and where it ends
    add(r5, r5, r3)
    sub(r3, r5, r6)
    bge(PHRASE)  # all of it is skipped
    mov(r3, 0)
    add(r5, r5, r2)
    add(r6, r6, r2)

    label(BYTE)
    ldrb(r4, [r5, 0])
    strb(r4, [r0, 0])
    add(r0, 1)
    cmp(r0, r7)
    beq(DONE)
    add(r5, 1)
    cmp(r5, r6)
    bne(BYTE)
    b(PHRASE)
    label(DONE)
