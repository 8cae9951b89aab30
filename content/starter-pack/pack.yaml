format: 1
name: My pack
