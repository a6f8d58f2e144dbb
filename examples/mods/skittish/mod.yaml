id: skittish
version: 1.0.0
title: Skittish
description: A sort of rat that bolts from whoever hurts it. Its tree has a leaf in Lua.
needs: [thornwick]
