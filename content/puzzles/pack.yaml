format: 2
name: Built-in
description: The curated puzzles that come with Mergerace.
