effects:
  burning: {title: Burning, color: "#ff7a2e", duration: 6, prevented_by: [wet]}
  wet: {title: Wet, color: "#5aa6e6", duration: 12, ends: [burning, oiled]}
  oiled: {title: Oiled, color: "#b09a4a", duration: 30}
  poisoned: {title: Poisoned, color: "#86c840", duration: 8}
  bleeding: {title: Bleeding, color: "#d0343c", duration: 6}
  afraid: {title: Afraid, color: "#b088e0", duration: 4}
  hasted: {title: Hasted, color: "#f4dc60", duration: 12}
  invisible: {title: Unseen, color: "#b8c8d8", duration: 20}
  thorny: {title: Thorny, color: "#7c9c48", duration: 30}
  regenerating: {title: Mending, color: "#f090a0", duration: 12}
  chilled: {title: Chilled, color: "#a8e4f4", duration: 5}
