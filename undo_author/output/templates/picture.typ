// Fails on a picture that Typst cannot read.
#image(json(bytes(sys.inputs.data)))
