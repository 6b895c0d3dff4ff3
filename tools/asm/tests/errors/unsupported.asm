        lua
        print("x")
        endlua
