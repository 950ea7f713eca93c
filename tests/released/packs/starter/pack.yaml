# Every other file is optional: delete those that you do not want.
# After a change, run `zhprint pack check` on this folder.
# The first line of each file lets an editor such as VS Code suggest keys as you type.
name: My pack
description: A place to start.
format: 1
