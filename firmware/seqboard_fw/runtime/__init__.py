"""The board as a whole: its devices, the loop, recovery, and which screens there are."""

CODE_FILES = None
# Frozen code loads at once. From source, the time goes into compiling.
if __file__.endswith(".mpy"):
    from seqboard_fw.runtime.code_files import CodeFiles

    CODE_FILES = CodeFiles()
    CODE_FILES.take_over()
