export const texts = {
  goal: 'You have 30 seconds. Keep the crosshair on the target for 10 points a second; each hit adds 20.',
  look: 'Aim',
  fire: 'Fire',
  capture: 'Lock mouse, fire',
  sensitivity: 'Sensitivity',
  accuracy: 'Accuracy',
  summary: 'Accuracy {accuracy}% ({hits} of {shots})',
};
