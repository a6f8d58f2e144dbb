id: wayside
version: 1.0.0
title: Wayside
description: A shrine that offers one of three traits. Its words are in Yarn, and its choice is made in Lua.
needs: [thornwick]
