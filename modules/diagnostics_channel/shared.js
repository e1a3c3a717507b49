// By name, the channels that have ever had a subscriber. A built-in's hot path
// looks here, which costs less than asking its channel.
module.exports = { __proto__: null };
