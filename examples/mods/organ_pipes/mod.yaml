id: organ_pipes
version: 1.0.0
title: Organ Pipes
description: A barrel for any gun, made of what was left of the chapel organ.
needs: [thornwick]
