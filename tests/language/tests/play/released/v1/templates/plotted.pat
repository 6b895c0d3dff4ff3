Y UP

Template Rising { DX 1 1 1; DY 1 2 3; Line 4, 8; Heading 90; Forward 4 }
