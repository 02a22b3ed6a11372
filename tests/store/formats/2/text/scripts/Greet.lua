function trg_attach() print('hello') end
